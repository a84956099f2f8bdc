package cloudify

import (
	"path"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// member is an entry of a section of the merged document.
type member struct {
	yamldoc.Entry
	unit *unit
	name string
	// more are the entries of later files that add to a node template or a workflow.
	more []*member
}

func (m *member) decl() model.Decl { return resolve.Declare(m.name, m.Entry) }

// parts returns the member and what later files add to it.
func (m *member) parts() []*member { return append([]*member{m}, m.more...) }

// part returns the first of the member's parts that has the key, or else the member.
func (m *member) part(key string) *member {
	if len(m.more) == 0 || m.Value.Get(key) != nil {
		return m
	}
	for _, part := range m.more {
		if part.Value.Get(key) != nil {
			return part
		}
	}
	return m
}

// splitIn says in which versions a section may be spread over several files.
var splitIn = map[string]dialect.Version{
	"node_types": always, "data_types": always, "relationships": always, "plugins": always, "workflows": always,
	"groups": always, "policy_types": always, "policy_triggers": always,

	"inputs": since13, "outputs": since13, "node_templates": since13, "capabilities": since13,
	"labels": since13, "blueprint_labels": since13, "resource_tags": since13,

	"policies": 0, "deployment_settings": 0,
}

const since13 = dialect.Cloudify13 | dialect.Cloudify14 | dialect.Cloudify15

// members returns the entries of a section of the merged document.
func (r *reading) members(section string) []*member {
	if table := r.sections[section]; table != nil {
		return table.Values()
	}
	return nil
}

func (r *reading) merge(u *unit) {
	for _, section := range u.Root.Fields() {
		switch name := section.Name(); {
		case name == "description" && r.Blueprint.Description == "" && u.Catalog == nil:
			r.Blueprint.Description = resolve.Describe(u.Root)
		case name == "metadata" && r.Blueprint.Metadata == nil && u.Catalog == nil:
			r.Blueprint.Metadata = u.fields(section.Value)
		default:
			if _, isMerged := splitIn[name]; isMerged {
				r.mergeSection(&member{Entry: section, unit: u, name: name})
			}
		}
	}
}

func (r *reading) mergeSection(section *member) {
	table := r.sections[section.name]
	if table == nil {
		table = &model.Table[*member]{}
		size := 0
		for _, u := range r.units {
			size += len(u.Root.Get(section.name).Fields())
		}
		table.Grow(size)
		r.sections[section.name], r.firstSections[section.name] = table, section
	} else {
		r.checkSplit(r.firstSections[section.name], section)
	}
	entries := section.Value.Fields()
	members := make([]member, len(entries))
	for i, e := range entries {
		later := &members[i]
		*later = member{Entry: e, unit: section.unit, name: section.unit.qualify(e.Name())}
		if earlier := table.Get(later.name); earlier != nil {
			later = r.mergeMember(section.name, earlier, later)
		}
		table.Set(later.name, later)
	}
}

func (r *reading) checkSplit(first, again *member) {
	name, versions := again.name, splitIn[again.name]
	if again.unit.Catalog != nil {
		first, again = again, first // report it where the user can act
	}
	switch {
	case versions == 0:
		r.Errorf(code.DuplicateName, again.Key.Span, "%q may stand in one file only, and %s has it too", name, fileName(first)).
			WithHint("move the entries into one file").See(first.Key.Span, "the other is here")
	case !r.Syntax.Version.In(versions) && first.unit.Catalog == nil:
		r.Syntax.NeedsVersion(r.Reporter, again.Key.Span, "spreading "+name+" over several files", versions)
	}
	for _, section := range []*member{first, again} {
		if section.Value.IsNull() && name != "node_types" && versions != 0 {
			r.Errorf(code.WrongShape, section.Key.Span, "%q is empty, so Cloudify cannot merge it with that of another file", name).
				WithHint("remove the key, or write {}")
		}
	}
}

// mergeMember settles a name that two files define, and returns the entry that stands.
func (r *reading) mergeMember(section string, earlier, later *member) *member {
	fromBaseTypes := later.unit.Catalog != nil && later.unit.Catalog.Name == catalog.CloudifyTypes
	switch {
	case strings.HasPrefix(later.name, "cloudify.") || fromBaseTypes:
		if earlier.unit.Catalog == nil && earlier.Entry != later.Entry && earlier.Value.Span.Text() != later.Value.Span.Text() {
			r.Warnf(code.DuplicateName, earlier.Key.Span, "this definition of %q has no effect, because that of %s replaces it", later.name, fileName(later)).
				WithHint("give it a name of its own")
			r.dropped[earlier.Key] = true
		}
		return later
	case section == "workflows", section == "node_templates" && extendsNode(earlier, later):
		earlier.more = append(earlier.more, later)
		return earlier
	case section == "labels", section == "blueprint_labels", section == "resource_tags", splitIn[section] == 0:
		r.dropped[later.Key] = later.Key != earlier.Key
		return earlier
	}
	here, other := later, earlier
	if here.unit.Catalog != nil {
		here, other = other, here
	}
	r.Errorf(code.DuplicateName, here.Key.Span, "%q is defined in %s too", later.name, fileName(other)).
		WithHint("rename or remove one, or import a file under a namespace").See(other.Key.Span, "the other definition is here")
	return earlier
}

// extendsNode reports whether one of two templates only adds relationships to the other.
func extendsNode(earlier, later *member) bool {
	onlyLinks := func(m *member) bool { return len(m.Value.Fields()) == 1 && m.Value.Get("relationships") != nil }
	allOnlyLinks := true
	for _, part := range earlier.parts() {
		allOnlyLinks = allOnlyLinks && onlyLinks(part)
	}
	return earlier.Value.Get("relationships") != nil && (onlyLinks(later) || allOnlyLinks && later.Value.Get("type") != nil)
}

func fileName(m *member) string {
	if m.unit.Catalog != nil {
		return m.unit.Catalog.Name
	}
	return path.Base(m.unit.File.File.Path)
}
