package assist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/terragrunt"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Form returns the form of a subject under a set of input values, or nil if
// the blueprint has no such subject.
func (a *Assistant) Form(subject Subject, inputs Inputs) *Form {
	b := a.newFormBuilder(inputs)
	var form *Form
	switch {
	case subject.Kind == BlueprintSubject:
		form = b.blueprintForm()
	case len(subject.Names) == 0:
	case subject.Kind == NodeSubject && len(subject.Names) > 1:
		form = b.commonForm(subject.Names)
	case subject.Kind == NodeSubject:
		form = b.nodeForm(subject.Names[0])
	case subject.Kind == LinkSubject:
		form = b.linkForm(subject.Names[0], subject.Index)
	case subject.Kind == SecretSubject:
		form = b.secretForm(subject.Names[0])
	default:
		form = b.entityForm(findKind(func(k entityKind) bool { return k.subject == subject.Kind }), subject.Names[0])
	}
	if form != nil {
		form.Subject, form.Functions = subject, a.functionOptions()
		if len(subject.Names) > 0 && terragrunt.IsPart(a.snap.Nodes.Get(subject.Names[0])) {
			form.Functions = slices.Insert(form.Functions, 0, expressionOption())
		}
	}
	return form
}

func (b *formBuilder) nodeForm(name string) *Form {
	f := b.entity(dialect.Nodes, name)
	if f == nil {
		return nil
	}
	form := &Form{Title: name, Path: f.path, Description: f.doc, Uses: b.usesOf(model.NodeSymbol, name)}
	form.showType(f.node.Type)
	if f.node.Broken {
		form.Notice = "The text of this node is not valid YAML. The form comes back once it is."
	} else {
		form.Sections, form.Recipes = b.nodeSections(f), append(b.recipesFor(f.node), b.knownReadsOffered(f.node)...)
	}
	b.placeProblems(form, name, f.span())
	return form
}

func (form *Form) showType(t *model.Type) {
	if t == nil {
		return
	}
	form.Type, form.Description = t.Name, strings.TrimSpace(cmp.Or(form.Description, t.Description))
	if c, isBuiltin := catalog.Lookup(t.Catalog); isBuiltin && (!c.OnDemand || t.Kind == model.NodeType) {
		form.Catalog = t.Catalog
	}
	if t.Unchecked {
		form.Notice = "Nothing that is loaded defines this type, so its values are not checked."
	}
}

func (b *formBuilder) nodeSections(f *field) []*Row {
	own := []string{"properties", f.syntax.LinksKey, "capabilities", "interfaces", "artifacts"}
	var sections []*Row
	for _, key := range own {
		switch {
		case key == f.syntax.LinksKey:
			sections = append(sections, b.linksSection(f))
		case f.memberIndex(key) >= 0:
			sections = append(sections, b.section(f.child(key)))
		}
	}
	sections[0].Folded = false
	if t := f.node.Type; t.KeyFields().Len() > 0 {
		sections = slices.Insert(sections, 0, b.keySection(f.child("properties"), sections[0], t.KeyFields(), t))
	}
	rest := b.sectionWithout(f, "Template", own...)
	rest.Folded = true
	return withoutEmpty(append(sections, b.membershipSection(f), rest))
}

func withoutEmpty(sections []*Row) []*Row {
	return slices.DeleteFunc(sections, func(r *Row) bool { return len(r.Rows) == 0 && r.Add == nil && r.Control == GroupControl })
}

// section returns the row of a field, headed as a part of a form.
func (b *formBuilder) section(f *field) *Row {
	r := b.row(f)
	title := strings.ReplaceAll(strings.ReplaceAll(r.Label, "interfaces", "operations"), "_", " ")
	r.Label = strings.ToUpper(title[:1]) + title[1:]
	r.Actions = []ActionKind{YAMLAction}
	return r
}

// sectionWithout returns the rows of f but for some keys.
func (b *formBuilder) sectionWithout(f *field, title string, keys ...string) *Row {
	r := &Row{Path: f.path, Label: title, Control: GroupControl, Origin: FromLiteral, Actions: []ActionKind{YAMLAction}}
	for _, key := range f.keys() {
		switch child := f.child(key); {
		case slices.Contains(keys, key):
		case child.inline && child.isMap():
			b.addChildren(r, child, child)
		default:
			r.Rows = append(r.Rows, b.row(child))
		}
	}
	sortRows(r.Rows)
	return r
}

func (b *formBuilder) linksSection(f *field) *Row {
	links := f.child(f.syntax.LinksKey)
	r := &Row{
		Path: links.path, Label: strings.ToUpper(links.key[:1]) + links.key[1:], Control: GroupControl, Origin: FromLiteral,
		Actions: []ActionKind{YAMLAction}, Add: links.adderRow(),
	}
	for i, link := range f.node.Links {
		item := &Row{
			Path: append(slices.Clip(links.path), fmt.Sprint("link ", i)), Label: linkLabel(link), Text: link.TargetName,
			TypeName: link.TypeName(), Control: SummaryControl, Origin: FromLiteral,
			Opens: &Subject{Kind: LinkSubject, Names: []string{f.key}, Index: i},
		}
		if written := f.linkField(link); written != nil {
			item.Path, item.Actions, item.span = written.path, []ActionKind{RemoveAction}, link.Syntax.Span
		}
		r.Rows = append(r.Rows, item)
	}
	return r
}

func linkLabel(link *model.Link) string {
	if need := link.Need(); need != nil {
		return need.Name
	}
	return cmp.Or(link.Requirement, shortName(link.TypeName()))
}

func (b *formBuilder) membershipSection(f *field) *Row {
	r := &Row{Path: []string{string(dialect.Groups)}, Label: "Groups and policies", Control: GroupControl, Origin: FromLiteral}
	add := func(k entityKind, name, text string) {
		r.Rows = append(r.Rows, &Row{
			Path: []string{string(k.section), name}, Label: name, Text: text, Control: SummaryControl, Origin: FromLiteral,
			Opens: &Subject{Kind: k.subject, Names: []string{name}},
		})
	}
	reaching := map[string]bool{f.key: true}
	for name, group := range b.snap.Groups.All() {
		if slices.Contains(group.Members, f.key) {
			reaching[name] = true
			add(kindOfSection(dialect.Groups), name, "group")
		}
	}
	for name, policy := range b.snap.AllPolicies() {
		if slices.ContainsFunc(policy.Targets, func(target string) bool { return reaching[target] }) {
			add(kindOfSection(dialect.Policies), name, shortName(policy.Type.Name))
		}
	}
	return r
}

func (b *formBuilder) linkForm(source string, index int) *Form {
	node := b.entity(dialect.Nodes, source)
	if node == nil || index < 0 || index >= len(node.node.Links) {
		return nil
	}
	link := node.node.Links[index]
	form := &Form{Title: source + " → " + cmp.Or(link.TargetName, "?")}
	form.showType(link.Type)
	f := node.linkField(link)
	if f == nil {
		form.Notice = "This link is stated outside the node's own text. Change it in the text pane."
		return form
	}
	own := []string{"properties", "interfaces", "source_interfaces", "target_interfaces"}
	form.Sections = []*Row{b.sectionWithout(f, cmp.Or(link.Requirement, "Relationship"), own...)}
	for _, key := range own {
		if f.memberIndex(key) >= 0 {
			form.Sections = append(form.Sections, b.section(f.child(key)))
		}
	}
	if need := link.Need(); need != nil {
		form.Description = cmp.Or(need.Description, form.Description)
		form.Sections = slices.Insert(form.Sections, 0, b.keySection(f.child("properties"), form.Sections[1], need.Fields, link.Type))
	}
	form.Sections = withoutEmpty(form.Sections)
	b.offerOutputs(form, node, link)
	b.placeProblems(form, "", link.Syntax.Span)
	return form
}

func (b *formBuilder) secretForm(name string) *Form {
	uses := b.usesOf(model.SecretSymbol, name)
	if uses == nil {
		return nil
	}
	return &Form{
		Title: name, Path: []string{secretsSection, name}, Uses: uses,
		Description: "The orchestrator reads it from its secret store. Its value is never part of the blueprint.",
	}
}

// secretsSection starts the path of a secret, although no file has such a section.
const secretsSection = "secrets"

func (b *formBuilder) entityForm(k entityKind, name string) *Form {
	f := b.entity(k.section, name)
	if f == nil {
		return nil
	}
	form := &Form{Title: f.key, Path: f.path, Sections: []*Row{b.sectionWithout(f, "Definition")}}
	if k.symbol != "" {
		form.Uses = b.usesOf(k.symbol, name)
	}
	if kind, typed := map[SubjectKind]model.TypeKind{GroupSubject: model.GroupType, PolicySubject: model.PolicyType}[k.subject]; typed {
		form.showType(b.lookupType(kind, f.value.Get("type").Literal()))
	}
	b.placeProblems(form, "", f.span())
	return form
}

// Each node takes as long as a form of its own, after every keystroke.
const mostNodesInCommon = 100

// commonForm has the rows that all of the nodes have.
func (b *formBuilder) commonForm(names []string) *Form {
	title := count(len(names), "node")
	if len(names) > mostNodesInCommon {
		return &Form{Title: title, Notice: fmt.Sprintf("Select at most %d nodes to edit them together.", mostNodesInCommon)}
	}
	var form *Form
	var shared *model.Type
	for _, name := range names {
		f := b.entity(dialect.Nodes, name)
		if f == nil || f.node.Broken {
			continue
		}
		b.rows = 0
		sections := []*Row{b.section(f.child("properties")), b.section(f.child("capabilities"))}
		if form == nil {
			form, shared = &Form{Title: title, Sections: sections}, f.node.Type
			continue
		}
		form.Sections = commonRows(form.Sections, sections)
		for shared != nil && !f.node.Type.Derives(shared.Name) {
			shared = shared.Parent
		}
	}
	if form != nil {
		form.showType(shared)
		form.Sections[0].Folded = false
		form.Sections = withoutEmpty(form.Sections)
	}
	return form
}

func commonRows(rows, others []*Row) []*Row {
	var common []*Row
	for _, r := range rows {
		i := slices.IndexFunc(others, func(other *Row) bool { return slices.Equal(other.Path[2:], r.Path[2:]) })
		if i >= 0 {
			r.keepCommon(others[i])
			common = append(common, r)
		}
	}
	return common
}

func (r *Row) keepCommon(other *Row) {
	r.Missing, r.Folded, r.Proposal = r.Missing || other.Missing, r.Folded && other.Folded, ""
	r.Actions = slices.DeleteFunc(r.Actions, func(a ActionKind) bool {
		return a == MakeInputAction || a != ClearAction && !slices.Contains(other.Actions, a)
	})
	if slices.Contains(other.Actions, ClearAction) && !slices.Contains(r.Actions, ClearAction) {
		r.Actions = append(r.Actions, ClearAction)
	}
	if r.Sharing == nil || other.Sharing == nil || r.Sharing.Anchor != other.Sharing.Anchor {
		r.Sharing = nil
	}
	if r.Resolved != other.Resolved {
		r.Resolved = ""
	}
	bothMaps := r.Control == GroupControl && other.Control == GroupControl && !r.value.Is(model.List)
	if r.Mixed = r.Mixed || !r.value.Equal(other.value); !r.Mixed || bothMaps {
		r.Rows = commonRows(r.Rows, other.Rows)
	}
	if !r.Mixed {
		return
	}
	r.Text, r.Default, r.Function, r.Origin = "", "", "", FromLiteral
	r.Actions = slices.DeleteFunc(r.Actions, func(a ActionKind) bool { return a == YAMLAction })
	if !bothMaps {
		r.Rows, r.Add = nil, nil
		if r.Control != other.Control || r.Control == GroupControl || r.Control == FunctionControl {
			r.Control = TextControl
		}
	}
}
