package result

// The kinds of the commands that stand for other commands.
const (
	StudyKind  Kind = "study"
	VerifyKind Kind = "verify"
)

// Study is the part of "study".
type Study struct {
	Title      string `json:"title"`
	Author     string `json:"author,omitempty"`
	Commentary string `json:"commentary,omitempty"`
	Steps      []Step `json:"steps"`
}

// Step is one entry of a study file, with a result for each combination of its lists.
type Step struct {
	Title      string `json:"title"`
	Commentary string `json:"commentary,omitempty"`
	// Shown lists the stats that are set side by side.
	Shown []string `json:"shown,omitempty"`
	Parts []Part   `json:"parts"`
}

// Part is one command of a step.
type Part struct {
	// Subject names the operands and Variant the flags, where the step lists several.
	Subject string  `json:"subject"`
	Variant string  `json:"variant,omitempty"`
	Result  *Result `json:"result"`
}

// Verification is the part of "verify".
type Verification struct {
	Match bool `json:"match"`
	// Compared counts the values of the stored result, and Differing those that came out otherwise.
	Compared  int `json:"compared"`
	Differing int `json:"differing"`
	// Mismatches holds the first few of them.
	Mismatches    []Mismatch `json:"mismatches"`
	StoredVersion string     `json:"stored_version"`
	StoredCommand []string   `json:"stored_command"`
	// Reports names the files beside the result that were compared too, each as one value.
	Reports []string `json:"reports,omitempty"`
	// OtherBuild says why this build cannot verify what another one stored. No mismatches are listed then.
	OtherBuild string `json:"other_build,omitempty"`
}

// Mismatch is a value that differs, by its path in the JSON, or a report, by its name.
type Mismatch struct {
	Path     string `json:"path"`
	Stored   string `json:"stored"`
	Replayed string `json:"replayed"`
}
