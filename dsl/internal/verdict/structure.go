package verdict

import (
	"slices"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// checkSite reports what the reader refuses in the way that one value is written.
func (j *judge) checkSite(s *site) {
	for _, q := range quirk.All() {
		if q.Effect == quirk.Refuses && q.Of(j.For) && q.Covers(&s.Site, "") {
			j.refuse(q, j.placeOfRefusal(s), s.node())
		}
	}
	if s.shape == nil {
		return
	}
	if s.shape.TypeKind != "" {
		j.checkTypeName(s)
	}
	if quirk.MergeKeys.Of(j.For) && s.Path[0].Text != "dsl_definitions" {
		for _, e := range s.Value.Resolve().Entries {
			if e.Key.Resolve().Text == "<<" {
				j.refuse(quirk.MergeKeys, e.Key.Span, s.node())
			}
		}
	}
}

// placeOfRefusal returns the place of a finding that is at the site already, so that one fault gets one message.
func (j *judge) placeOfRefusal(s *site) source.Span {
	for _, span := range s.spans() {
		if len(j.bySpan[span]) > 0 {
			return span
		}
	}
	return s.span()
}

var familyNames = map[model.TypeKind]string{
	model.DataType: "datatypes.network", model.ArtifactType: "artifacts", model.CapabilityType: "capabilities", model.InterfaceType: "interfaces",
	model.RelationshipType: "relationships", model.NodeType: "nodes", model.GroupType: "groups", model.PolicyType: "policies",
}

// checkTypeName looks at how a type is spelled, and whether the reader has it.
func (j *judge) checkTypeName(s *site) {
	t := j.Blueprint.Types.Lookup(s.shape.TypeKind, s.Text)
	if t == nil {
		return
	}
	refuse := func(q *quirk.Quirk) { j.refuse(q, s.Value.Span, s.node()) }
	if !isNormative(t) {
		if strings.Contains(s.Text, ":") && s.Text != t.Syntax.Name() {
			refuse(quirk.ColonPrefixes)
		}
		return
	}
	name := strings.TrimPrefix(s.Text, "tosca:")
	if !strings.HasPrefix(name, "tosca.") {
		refuse(quirk.ShortNames)
		if name != fromFirstCapital(t.Name) {
			refuse(quirk.LongShortNames)
		}
		if name = "tosca." + familyNames[t.Kind] + "." + name; j.Blueprint.Types.Lookup(t.Kind, name) != t {
			refuse(quirk.PartialNames)
		}
	} else if name != t.Name {
		refuse(quirk.FormerNames)
	}
	if slices.Contains(quirk.UnknownTypes.Names, name) {
		refuse(quirk.UnknownTypes)
	}
	for pair := range slices.Chunk(quirk.RenamedTypes.Names, 2) {
		if name == pair[0] {
			j.refuseNamed(quirk.RenamedTypes, s.Value.Span, s.node(), "it knows it as "+pair[1])
		}
	}
	if len(s.Path) == 4 && s.Path[2].Text == "targets" {
		refuse(quirk.NormativeTargets)
	}
}

func isNormative(t *model.Type) bool { return strings.HasPrefix(t.Catalog, "tosca-1.") }

func fromFirstCapital(name string) string {
	return name[max(strings.IndexFunc(name, unicode.IsUpper), 0):]
}

// checkFiles looks at how the files go together.
func (j *judge) checkFiles() {
	hasTopology := false
	for _, f := range j.ownFiles() {
		if stated := f.Root.Get(dialect.VersionKey); f.Version != j.Entry.Version && stated != nil {
			j.refuse(quirk.MixedVersions, stated.Span, "")
		}
		hasTopology = hasTopology || f.Root.Field("topology_template").Key != nil
	}
	if !hasTopology && j.Entry.Version == dialect.TOSCA13 && !j.LacksNames {
		j.refuse(quirk.NoTopology, j.Entry.Start(), "")
	}
}
