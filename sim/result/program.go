package result

import "github.com/augur/augur/sim/internal/program"

// Program returns the name of the running program, for the commands that a report suggests.
func Program() string { return program.Name }

// Edition tells releases apart where a build does not know its version. The first release stored none.
// Raise it in each release that changes a rule, a figure or a report.
const Edition = 2

// FromOtherBuild reports whether the result names a build other than the running one.
func (r *Result) FromOtherBuild() bool {
	return r.Version != "" && (r.Version != program.Version || r.Edition != Edition)
}
