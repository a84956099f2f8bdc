package layout

import (
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Font sizes in pixels.
const (
	NameSize   = 14 // a card's name
	DetailSize = 11 // a card's type
	LabelSize  = 10 // the label of an edge or an outline
)

// TextWidth estimates, on the generous side, how wide text is in a sans-serif font of the given size.
func TextWidth(text string, size int) int {
	hundredths := 0
	for _, r := range text {
		hundredths += runeWidth(r)
	}
	return hundredths * size / 100
}

func runeWidth(r rune) int {
	const firstWideScript = 0x2E80
	switch r {
	case 'i', 'j', 'l', 'I', '.', ',', ':', ' ':
		return 32
	case 'f', 'r', 't', '-':
		return 44
	case 'm', 'w', 'M', 'W':
		return 90
	}
	switch {
	case r >= firstWideScript:
		return 100
	case unicode.IsUpper(r):
		return 72
	default:
		return 62
	}
}

// Shorten cuts text, with an ellipsis, so that it fits a width.
func Shorten(text string, size, width int) string {
	if TextWidth(text, size) <= width {
		return text
	}
	room := width*100/size - runeWidth('m')
	for i, r := range text {
		if room -= runeWidth(r); room < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// wrapText breaks a paragraph at spaces, and within a word that is too long for a line.
func wrapText(text string, size, width int) (lines []string) {
	room := width * 100 / size
	start, used := 0, 0
	wordStart, usedBeforeWord := 0, 0
	for i, r := range text {
		if r != ' ' && used+runeWidth(r) > room && i > start {
			if wordStart <= start {
				wordStart, usedBeforeWord = i, used
			}
			lines = append(lines, strings.TrimRight(text[start:wordStart], " "))
			start, used = wordStart, used-usedBeforeWord
		}
		if used += runeWidth(r); r == ' ' {
			wordStart, usedBeforeWord = i+1, used
		}
	}
	return append(lines, text[start:])
}

// TrimTypePrefix drops the part of a type's name that says least:
// cloudify.nodes.aws.ec2.Vpc becomes aws.ec2.Vpc.
func TrimTypePrefix(name string) string {
	for _, marker := range [...]string{".nodes.", ".relationships.", ".policies.", ".groups."} {
		if i := strings.LastIndex(name, marker); i >= 0 && i+len(marker) < len(name) {
			return name[i+len(marker):]
		}
	}
	return name
}

const widestDetail = 206

// Detail is the line below a card's name. It is the node's type, unless something else tells more:
// the CloudFormation type of a plain Serverless resource, or a Terragrunt folder that is not called like its node.
func (c *Card) Detail() string {
	switch properties := c.Node.Properties; c.Node.Type.Name {
	case catalog.ResourceBlock:
		if kind := properties.Get("config", "Type").Literal(); kind != "" {
			return Shorten(strings.TrimPrefix(kind, "AWS::"), DetailSize, widestDetail)
		}
	case catalog.TerragruntFolder, catalog.TerragruntUnit:
		if folder := properties.Get("name").Literal(); folder != "" && folder != c.Node.Name {
			return Shorten(folder+"/", DetailSize, widestDetail)
		}
	}
	return ShortType(c.Node.Type.Name)
}

// ShortType is as much of a type's name, from its end, as a card has room for.
func ShortType(name string) string {
	name = strings.TrimPrefix(TrimTypePrefix(name), "toscanvas.")
	for TextWidth(name, DetailSize) > widestDetail {
		_, rest, found := strings.Cut(name, ".")
		if !found || rest == "" {
			break
		}
		name = rest
	}
	return name
}

func lastWord(name string) string { return name[strings.LastIndexAny(name, ".:")+1:] }

// LinkLabel names a link in a word or two: by its requirement, or else by its relationship type.
func LinkLabel(link *model.Link) string {
	const widest = 150
	label := link.Requirement
	switch {
	case link.Type != nil && link.Type.DerivesInAnyNamespace(catalog.TriggeredBy):
		label = triggerLabel(link)
	case strings.HasPrefix(label, "stream_publish"):
		label = "publish"
	case strings.HasPrefix(label, "stream_subscribe"):
		label = "subscribe"
	case label == "":
		label = gist(strings.ReplaceAll(lastWord(link.TypeName()), "_", " "))
	}
	return Shorten(label, LabelSize, widest)
}

const connectedTo, refersTo = "connected to", "refers to"

// gist drops the two ends, which the cards show, from a name such as "nic connected to subnet".
func gist(relationship string) string {
	for _, verb := range [...]string{connectedTo, "contained in", "depends on"} {
		if strings.Contains(relationship, verb) && !strings.HasSuffix(relationship, "lifecycle operation") {
			return verb
		}
	}
	return relationship
}

func isPlain(link *model.Link) bool {
	name := link.TypeName()
	return link.Requirement == "" && name == catalog.DependsOn || link.Requirement == "dependency" && (name == "" || lastWord(name) == "DependsOn")
}

func kindOf(link *model.Link, flowing bool) EdgeKind {
	switch {
	case link.Hosting || link.Requirement == "host":
		return Hosting
	case link.Inbound || flowing && strings.Contains(link.Requirement+link.TypeName(), "publish"):
		return Stream
	}
	for t := link.Type; t != nil; t = t.Parent {
		switch lastWord(t.Name) {
		case "connected_to", "ConnectsTo", "AttachesTo", "LinksTo", "BindsTo", "Network":
			return Connection
		}
	}
	return Dependency
}
