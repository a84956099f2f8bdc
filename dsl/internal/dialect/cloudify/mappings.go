package cloudify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

func (r *reading) readPlugins() {
	for _, m := range r.members("plugins") {
		text := func(key string) string { return dialect.TextOf(m.Value.Get(key)) }
		plugin := &model.Plugin{Decl: m.decl(), Executor: text("executor"), PackageName: text("package_name"), PackageVersion: text("package_version")}
		install := m.unit.value(m.Value.Get("install"))
		if m.Value.Is(yamldoc.Map) && (install.IsNull() || install.IsTrue()) && text("source") == "" && plugin.PackageName == "" {
			r.Errorf(code.MissingKey, m.Key.Span, "plugin %q is to be installed, but has neither a source nor a package_name", m.name).
				WithHint("give one of them, or set install: false")
		}
		r.Blueprint.Plugins.Set(m.name, plugin)
	}
}

// target is what a mapping stands for.
type target struct {
	implementation string
	isScript       bool
	plugin         *model.Plugin
	task           string
	matches        int // how many plugins have a name that it starts with
}

func (r *reading) targetOf(mapping *model.Value) target {
	t := target{implementation: mapping.Text}
	for _, plugin := range r.Blueprint.Plugins.Values() {
		if isTaskOf(plugin.Name, mapping.Text) {
			t.plugin, t.task = plugin, mapping.Text[len(plugin.Name)+1:]
			t.matches++
		}
	}
	// A script wins over a task, but the hundreds of tasks that catalogs name are not looked for among the user's files.
	if t.matches == 1 && !mapping.Span().InProject() && !looksLikePath(mapping.Text) && !strings.Contains(mapping.Text, "\n") {
		return t
	}
	if script := r.withoutNamespace(mapping.Text); r.isScript(script) {
		return target{implementation: script, isScript: true}
	}
	return t
}

func isTaskOf(plugin, mapping string) bool {
	rest, found := strings.CutPrefix(mapping, plugin)
	return found && strings.HasPrefix(rest, ".")
}

func (r *reading) isScript(mapping string) bool {
	isScript, isKnown := r.scripts[mapping]
	if !isKnown {
		isScript = source.IsURL(mapping) || strings.Contains(strings.TrimSpace(mapping), "\n") || r.IsFile(mapping)
		r.scripts[mapping] = isScript
	}
	return isScript
}

func (r *reading) withoutNamespace(mapping string) string {
	longest := ""
	for _, u := range r.units {
		if len(u.prefix) > len(longest) && strings.HasPrefix(mapping, u.prefix) {
			longest = u.prefix
		}
	}
	return mapping[len(longest):]
}

func (r *reading) bindOperation(op *model.Operation) {
	if op.ImplementationSyntax == nil {
		return
	}
	t := r.targetOf(op.ImplementationSyntax)
	op.Implementation, op.Plugin, op.Task = t.implementation, t.plugin, t.task
	if t.plugin != nil {
		op.Executor = cmp.Or(op.Executor, t.plugin.Executor)
	}
}

// Cloudify checks the mappings of every relationship type, but only of the node types in use.
func (r *reading) checkTypeMappings(t *model.Type) {
	for _, in := range slices.Concat(t.SourceInterfaces.Values(), t.TargetInterfaces.Values()) {
		for _, op := range in.Operations.Values() {
			r.checkMapping(op.ImplementationSyntax, op.Inputs.Field)
		}
	}
}

// checkMapping reports a mapping, which may be nil, that does not lead to one script or task.
func (r *reading) checkMapping(mapping *model.Value, input func(name string) model.Field) {
	if mapping == nil {
		return
	}
	t := r.targetOf(mapping)
	if t.matches == 1 {
		return
	}
	span, plugins := dialect.Place(nil, mapping.Syntax), r.Blueprint.Plugins.Names()
	mayLackPlugins := r.LacksTypes || r.LacksCatalog()
	switch {
	case t.isScript:
		for _, name := range [...]string{"script_path", "script_source"} {
			if f := input(name); f.Key != nil || f.Value != nil {
				d := r.Errorf(code.ConflictingKeys, span, "the implementation is a script already, so it cannot be given %q too", name).
					WithHint("remove " + name + ", or map to script.script_runner.tasks.run")
				d.See(dialect.Place(nil, f.Key), "it is given here")
			}
		}
		if !mayLackPlugins && !slices.ContainsFunc(plugins, func(name string) bool { return strings.HasSuffix(name, "script") }) {
			r.Errorf(code.UnknownMapping, span, "a script needs the script plugin, which comes with the base types").
				WithHint("add " + baseTypesImport + " to imports")
		}
	case t.matches > 1:
		matching := slices.DeleteFunc(slices.Clone(plugins), func(name string) bool { return !isTaskOf(name, mapping.Text) })
		r.Errorf(code.UnknownMapping, span, "%q could be a task of the plugin %s", t.implementation, suggest.List(matching, "or")).
			WithHint("rename one of the plugins")
	case looksLikePath(t.implementation):
		if !mayLackPlugins || strings.Contains(t.implementation, "/") {
			r.Errorf(code.UnknownMapping, span, "cannot find the script %q", r.withoutNamespace(t.implementation)).About(t.implementation).
				WithHint("its path starts at the main blueprint's folder; open the whole folder if the file is there")
		}
	case !mayLackPlugins:
		plugin, task, _ := strings.Cut(t.implementation, ".")
		d := r.Errorf(code.UnknownMapping, span, "%q is neither a script nor a task of a known plugin", t.implementation)
		if suggest.Offer(d, plugin, plugins, "the plugins are").Suggestion != "" {
			d.Suggestion += "." + task
		}
	}
}

func looksLikePath(mapping string) bool {
	return strings.Contains(mapping, "/") || slices.ContainsFunc([]string{".sh", ".py", ".ps1", ".bat"}, func(extension string) bool {
		return strings.HasSuffix(mapping, extension)
	})
}
