// Package module reads the little that an export needs to know of a Terraform module.
package module

import (
	"encoding/json"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// Module is what a module declares. The zero Module is one that cannot be seen.
type Module struct {
	// Variables holds the type of each variable without spaces, or "" if it states none.
	Variables  map[string]string
	HasBackend bool
	// IsUnit reports that the folder has a terragrunt.hcl of its own.
	IsUnit bool
}

// Read reads the module in a folder. It passes over what it cannot parse.
func Read(files fs.FS, folder string) (Module, error) {
	m := Module{Variables: map[string]string{}}
	entries, err := fs.ReadDir(files, folder)
	for _, entry := range entries {
		name, isJSON := strings.CutSuffix(entry.Name(), ".json")
		m.IsUnit = m.IsUnit || name == "terragrunt.hcl"
		if extension := path.Ext(name); extension != ".tf" && extension != ".tofu" {
			continue
		}
		text, err := readStart(files, path.Join(folder, entry.Name()))
		switch {
		case err != nil:
		case isJSON:
			m.readJSON(text)
		default:
			m.readNative(tokens(string(text)))
		}
	}
	return m, err
}

func (m *Module) readJSON(text []byte) {
	var file struct {
		Variable  map[string]struct{ Type string }
		Terraform struct{ Backend, Cloud any }
	}
	_ = json.Unmarshal(text, &file) // what fits is still read
	for _, name := range slices.Sorted(maps.Keys(file.Variable)) {
		m.declare(name, strings.Join(strings.Fields(file.Variable[name].Type), ""))
	}
	m.HasBackend = m.HasBackend || file.Terraform.Backend != nil || file.Terraform.Cloud != nil
}

// declare keeps a type that is already known, as an override file need not repeat it.
func (m *Module) declare(variable, typeText string) {
	if typeText != "" || m.Variables[variable] == "" {
		m.Variables[variable] = typeText
	}
}

func (m *Module) readNative(file []string) {
	for _, block := range statements(file) {
		head, content := splitBlock(block)
		switch {
		case len(head) == 2 && head[0] == "variable":
			typeText := ""
			for _, attribute := range statements(content) {
				if len(attribute) > 2 && attribute[0] == "type" && attribute[1] == "=" {
					typeText = strings.ReplaceAll(strings.Join(attribute[2:], ""), "\n", "")
				}
			}
			m.declare(strings.Trim(head[1], `"`), typeText)
		case len(head) == 1 && head[0] == "terraform":
			m.HasBackend = m.HasBackend || slices.ContainsFunc(statements(content), func(s []string) bool {
				return s[0] == "backend" || s[0] == "cloud"
			})
		}
	}
}

// statements splits tokens at the line ends that lie outside all brackets. None is empty.
func statements(tokens []string) [][]string {
	var all [][]string
	start, depth := 0, 0
	for i := 0; i <= len(tokens); i++ {
		switch {
		case i == len(tokens) || tokens[i] == "\n" && depth <= 0:
			if i > start {
				all = append(all, tokens[start:i])
			}
			start = i + 1
		case tokens[i] == "{" || tokens[i] == "(" || tokens[i] == "[":
			depth++
		case tokens[i] == "}" || tokens[i] == ")" || tokens[i] == "]":
			depth--
		}
	}
	return all
}

func splitBlock(statement []string) (head, content []string) {
	open := slices.Index(statement, "{")
	if open < 0 || statement[len(statement)-1] != "}" {
		return nil, nil
	}
	return statement[:open], statement[open+1 : len(statement)-1]
}

// ElementType returns the type of the items of a list, set or map type, or "".
func ElementType(typeText string) string {
	kind, element, _ := strings.Cut(typeText, "(")
	if kind != "list" && kind != "set" && kind != "map" {
		return ""
	}
	return strings.TrimSuffix(element, ")")
}
