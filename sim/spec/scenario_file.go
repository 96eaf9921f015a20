package spec

import (
	"path/filepath"
	"slices"
	"strings"
)

const maxExtends = 16

func (c Catalogue) openFile(path string, from Where, files *Files, extending []string) (*Scenario, error) {
	chain := append(slices.Clone(extending), fileKey(path))
	if slices.Contains(extending, fileKey(path)) || len(extending) > maxExtends {
		return nil, Refuse(from, "the files extend each other in a circle (%s); end the chain at a built-in scenario",
			strings.Join(chain, " -> "))
	}
	root, err := files.ReadYAML(path)
	if err != nil {
		return nil, err
	}
	var problems Problems
	fields := root.Fields(&problems, "extends", "name", "numbers", "set", "tables", "add")
	extends := fields["extends"].Scalar(&problems)
	if extends == "" {
		problems.Add(root.Where, `there is no "extends"; name the scenario to start from, as in "extends: %s"`,
			c[0].FullName(c[0].Presets[0]))
		return nil, problems
	}
	base, err := c.open(extends, fields["extends"].Where, files, chain)
	if err != nil {
		problems.Include(fields["extends"].Where, err)
		return nil, problems
	}
	name := fields["name"].Scalar(&problems)
	if name == "" {
		name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	declared, numbers := base.declaring(fields["numbers"].Settings(&problems), &problems)
	reader := tableReader{base: declared, files: files, problems: &problems}
	edits := append(reader.edits(fields["tables"], true), reader.edits(fields["add"], false)...)
	scenario, err := reader.revise(edits, append(numbers, fields["set"].Settings(&problems)...))
	if problems.Include(root.Where, err); len(problems) > 0 {
		return nil, problems
	}
	scenario.Name, scenario.Title = name, name
	scenario.yieldToEdits(base)
	return scenario, nil
}
