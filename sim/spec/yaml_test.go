package spec

import "testing"

func TestAHashThatMayBeTextIsRefused(t *testing.T) {
	for text, where := range map[string]string{
		"commentary: Seat #1 wins too often":                      "s.yaml:1: commentary",
		"a: 1\r\nsteps:\r\n  - Title: Élan's #2 \r\n    b: 2\r\n": "s.yaml:3: Title",
		"commentary: Close.  #1 wins\n":                           "s.yaml:1",
		"commentary: We count the # cards\n":                      "s.yaml:1",
		"commentary: A long\n  text on seat #1\n":                 "s.yaml:2",
		"commentary: Seat\n  #1 wins\n":                           "s.yaml:2",
		"commentary: |\n  a\n\n  b\ntitle: Seat #1\n":             "s.yaml:5",
		"title: #1 wins\n":                                        "s.yaml:1",
		"title: 2024 #1\n":                                        "s.yaml:1",
		"title: The # of rounds\n":                                "s.yaml:1",
		"name: Deck # 2\n":                                        "s.yaml:1",
		"author: Team #balance\n":                                 "s.yaml:1",
		"set:\n  prey.name: Cosma #2\n":                           "s.yaml:2: prey.name",
		"add:\n  units:\n    - id: ogre #2\n":                     "s.yaml:3: id",
		"extends: skirmish #2.yaml\n":                             "s.yaml:1",
	} {
		_, err := ParseYAML("s.yaml", []byte(text))
		wantError(t, err, where, "in quotes")
	}
}

func TestCommentsStayComments(t *testing.T) {
	for text, want := range map[string]string{
		`commentary: "Seat #1 wins" #1 of 2`:      "Seat #1 wins",
		"commentary: |- #1\n  Seat #1 wins\n#2\n": "Seat #1 wins",
		"commentary: Seat#1 wins\n#1 of 2\n":      "Seat#1 wins",
		"commentary: Close. # reword":             "Close.",
		"commentary: Close  # 2 more to come":     "Close",
		"commentary: # to write\n":                "",
		"name: Short # by default, the file's":    "Short",
		"name: Short    #mine":                    "Short",
		"name: Short\n  # 2 lines\n":              "Short",
		"games: 100 #1 try":                       "100",
		"extends: pig # see pig.yaml":             "pig",
	} {
		root, err := ParseYAML("s.yaml", []byte(text))
		if err != nil || root.Items[0].Text != want {
			t.Errorf("%q was read as %+v (%v)", text, root.Items, err)
		}
	}
}

func TestAKeyInTwoSpellingsIsRefused(t *testing.T) {
	for _, text := range []string{"max-games: 1\nMax Games: 2", "max-games: 1\nmax.games: 2"} {
		root, err := ParseYAML("s.yaml", []byte(text))
		var problems Problems
		if root.Fields(&problems, "max-games"); err != nil || len(problems) != 1 {
			t.Errorf("%q gives %v and %v", text, err, problems)
		}
	}
}

func TestACodeFenceIsNamed(t *testing.T) {
	_, err := ParseYAML("s.yaml", []byte("```yaml\nextends: skirmish\n```\n"))
	wantError(t, err, "code fence")
}
