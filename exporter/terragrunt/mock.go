package terragrunt

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/exporter/terragrunt/internal/hcltext"
	"github.com/toscanvas/toscanvas/exporter/terragrunt/internal/module"
)

// mostMockItems bounds a mock, all its lists multiplied. Past it an index becomes a key, which HCL finds as well.
const mostMockItems = 256

// mock stands in for the outputs of a stack that has not been applied yet,
// in the least shape that lets every path be followed.
type mock struct {
	keys   model.Table[*mock]
	item   *mock // every item of a list
	length int

	text   string
	wanted string // the type that a reader expects
}

func (m *mock) add(read render.StackOutput, wanted string) {
	m = m.key(read.Name)
	room := int64(mostMockItems)
	for _, step := range read.Path {
		i, isIndex := step.Int()
		switch {
		case !isIndex:
			m = m.key(step.Text)
		case i >= room || m.keys.Len() > 0:
			m = m.key(strconv.FormatInt(i, 10))
		default:
			if m.item == nil {
				m.item = &mock{}
			}
			m.length = max(m.length, int(i)+1)
			room /= int64(m.length)
			m = m.item
		}
	}
	m.text = "mock-" + read.Stack.Name + "-" + read.Name
	if emptyValue(wanted) != "" {
		m.wanted = wanted
	}
}

func (m *mock) key(name string) *mock {
	if !m.keys.Has(name) {
		m.keys.Set(name, &mock{})
	}
	return m.keys.Get(name)
}

func (m *mock) expr() hcltext.Expr {
	switch {
	case m.keys.Len() > 0:
		var body hcltext.Body
		for i := range m.length {
			if name := strconv.Itoa(i); !m.keys.Has(name) {
				body.Set(name, m.item.expr())
			}
		}
		for name, below := range m.keys.All() {
			body.Set(name, below.expr())
		}
		return body.Object()
	case m.item != nil:
		return hcltext.List(slices.Repeat([]hcltext.Expr{m.item.expr()}, m.length)...)
	case m.wanted != "":
		return hcltext.Code(emptyValue(m.wanted))
	default:
		return hcltext.String(m.text)
	}
}

// TypedMocks returns, as JSON, a stand-in for each variable of the module in a folder whose type would refuse a string.
func TypedMocks(source fs.FS, moduleFolder string) map[string]string {
	declared, _ := module.Read(source, moduleFolder)
	mocks := map[string]string{}
	for name, typeText := range declared.Variables {
		if value := emptyValue(typeText); value != "" {
			mocks[name] = value
		}
	}
	return mocks
}

// emptyValue returns a value of a type that would refuse a string, and "" for any other type.
func emptyValue(typeText string) string {
	switch kind, _, _ := strings.Cut(typeText, "("); kind {
	case "number":
		return "0"
	case "bool":
		return "false"
	case "list", "set", "tuple":
		return "[]"
	case "map", "object":
		return "{}"
	default:
		return ""
	}
}
