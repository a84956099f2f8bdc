package quirk

import (
	"fmt"
	"strings"
)

// Tool is a set of programs that read TOSCA, most often of one. The zero Tool is the standard.
type Tool uint8

// The tools. A user chooses among the first three. A file names each of the others itself, by its version or its form.
const (
	TOSCAParser Tool = 1 << iota
	XOpera
	Puccini
	Yorc
	Unfurl
	Winery
	SDC
)

// Standard is the name of the reader that has no quirks.
const Standard = "standard"

// Readers returns the tools that a user can choose, the standard first.
func Readers() []Tool { return []Tool{0, TOSCAParser, XOpera, Puccini} }

var labels = map[Tool]struct{ name, title string }{
	0:           {Standard, "The standard"},
	TOSCAParser: {"tosca-parser", "OpenStack tosca-parser"},
	XOpera:      {"xopera", "xOpera"},
	Puccini:     {"puccini", "Puccini"},
	Yorc:        {"yorc", "Yorc"},
	Unfurl:      {"unfurl", "Unfurl"},
	Winery:      {"winery", "Winery"},
	SDC:         {"sdc", "ONAP SDC"},
}

// Name returns what --for calls a single tool.
func (t Tool) Name() string { return labels[t].name }

// Title returns what messages and menus call a single tool.
func (t Tool) Title() string { return labels[t].title }

// Reader returns the reader of that name. "" is the standard.
func Reader(name string) (Tool, error) {
	var names []string
	for _, t := range Readers() {
		if name == "" || t.Name() == name {
			return t, nil
		}
		names = append(names, t.Name())
	}
	return 0, fmt.Errorf("there is no reader %q; choose one of %s", name, strings.Join(names, ", "))
}

// each returns the members of the set.
func (t Tool) each() (members []Tool) {
	for member := TOSCAParser; member <= SDC; member <<= 1 {
		if t&member != 0 {
			members = append(members, member)
		}
	}
	return members
}
