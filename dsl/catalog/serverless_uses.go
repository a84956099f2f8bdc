package catalog

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// FunctionIDPrefix returns the start of the logical ids that the CLI makes for a function.
func FunctionIDPrefix(function string) string {
	if function == "" {
		return ""
	}
	return strings.NewReplacer("-", "Dash", "_", "Underscore").Replace(strings.ToUpper(function[:1]) + function[1:])
}

// UsesOf finds the strings and keys by which some parts of a service name one of its functions or resources.
// It maps each to the text that it needs if the name becomes newName. The block is as for [DefaultName].
func UsesOf(block, name, newName string, parts ...*model.Value) map[*yamldoc.Node]string {
	u := &uses{name: name, newName: newName, ids: map[string]string{name: newName}, texts: map[*yamldoc.Node]string{}}
	all, section := model.NewList(parts...), `resources\.(?:\d+\.)?Resources`
	u.keys = []string{"role", "deadLetterTargetRef"}
	if block == FunctionBlock {
		clear(u.ids)
		for _, suffix := range []string{"LambdaFunction", "LambdaFunctionUrl", "LogGroup", "ApiGatewayAuthorizer"} {
			u.ids[FunctionIDPrefix(name)+suffix] = FunctionIDPrefix(newName) + suffix
		}
		section, u.keys, u.isFunction = "functions", []string{"functionName", "onSuccess", "onFailure"}, true
		// The routes of an HTTP API name an entry of its authorizers, which is often called like the function.
		if !slices.ContainsFunc(parts, func(part *model.Value) bool {
			return cmp.Or(part.Get("provider", "httpApi"), part).Get("authorizers", name) != nil
		}) {
			u.keys = append(u.keys, "authorizer")
		}
	}
	u.variable = regexp.MustCompile(`(self:\s*` + section + `\.)` + regexp.QuoteMeta(name) + `([.,}\s])`)
	u.inTemplate(all, u.ids)
	u.inSettings(all, true)
	return u.texts
}

type uses struct {
	name, newName string
	isFunction    bool
	ids           map[string]string // the logical ids, as they are and as they would be
	keys          []string          // the settings that take its name
	variable      *regexp.Regexp
	texts         map[*yamldoc.Node]string
}

func (u *uses) textOf(v *model.Value) string { return cmp.Or(u.texts[v.Syntax], v.Text) }

func (u *uses) inTemplate(template *model.Value, ids map[string]string) {
	rewritten := map[*model.Value]string{}
	Mentions(template, func(id string, where *model.Value, offset int) {
		if ids[id] != "" && where.Syntax != nil {
			rest := where.Text[offset:] // earlier mentions in this text have changed only what is before the rest
			rewritten[where] = strings.TrimSuffix(cmp.Or(rewritten[where], where.Text), rest) + ids[id] + rest[len(id):]
			u.texts[where.Syntax] = rewritten[where]
		}
	})
}

// inSettings finds the uses that the CLI and its plugins resolve. Under custom and environment the keys are
// the user's own, so keysCount is false there, and only variables are found.
func (u *uses) inSettings(v *model.Value, keysCount bool) {
	if v.Is(model.String) && v.Syntax != nil {
		u.inText(v)
	}
	for _, item := range v.Elements() {
		u.inSettings(item, keysCount)
	}
	for _, f := range v.Entries() {
		switch use := cmp.Or(f.Value.Get("name"), f.Value); {
		case !keysCount:
		case slices.Contains(u.keys, f.Name) && use.Is(model.String) && use.Text == u.name && use.Syntax != nil:
			u.texts[use.Syntax] = u.newName
		case f.Name == "stepFunctions" && u.isFunction: // that plugin takes a function's name for its id
			ids := maps.Clone(u.ids)
			ids[u.name] = u.newName
			u.inTemplate(f.Value, ids)
		case f.Name == "extensions":
			for _, extended := range f.Value.Entries() {
				if id := u.ids[extended.Name]; id != "" && extended.Key != nil {
					u.texts[extended.Key] = id
				}
			}
		}
		u.inSettings(f.Value, keysCount && f.Name != "environment" && f.Name != "custom")
	}
}

// inText finds ${self:…} variables, and the #{…} of the plugin for pseudo parameters.
func (u *uses) inText(v *model.Value) {
	if strings.Contains(v.Text, "self:") && u.variable.MatchString(v.Text) {
		u.texts[v.Syntax] = u.variable.ReplaceAllString(u.textOf(v), "${1}"+strings.ReplaceAll(u.newName, "$", "$$")+"${2}")
	}
	if !strings.Contains(v.Text, "#{") {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(u.ids)) {
		for _, end := range []string{".", "}"} {
			if strings.Contains(v.Text, "#{"+id+end) {
				u.texts[v.Syntax] = strings.ReplaceAll(u.textOf(v), "#{"+id+end, "#{"+u.ids[id]+end)
			}
		}
	}
}
