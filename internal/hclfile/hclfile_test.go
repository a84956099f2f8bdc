package hclfile

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// layouts are the ways in which people write the same attribute.
var layouts = []string{
	"",
	"# only a comment",
	"inputs = {}\n",
	"inputs = { a = 1, b = [1, 2] } # kept\n",
	"inputs = {\n  a = 1 # kept\n  # kept\n  b = [\n    \"x\", # one\n    \"y\"\n  ]\n\n  c = { d = null }\n}\n",
	"inputs = {\n\ta: 1,\n\t\"b\": {\n\t\tc: true,\n\t},\n\t(local.kept) = 2\n}",
	"inputs = merge(local.kept, {\n  a = <<-EOT\n    text\n    EOT\n  a = 2\n  b = <<EOF\n${local.x} é\nEOF\n})\n",
	"inputs = {\n  a = [\n    1,\n\n    2, # two\n    1\n  ]\n  b = [{\n    c = 1\n  }, {\n    c = 2\n  }] # kept\n}\n",
	"inputs = merge(\n  local.kept,\n)\n",
	"inputs = local.kept /* kept */\n",
}

func randomValue(random *rand.Rand, depth int) *model.Value {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	switch kind := random.IntN(6); {
	case kind == 0 && depth > 0:
		list := model.NewList()
		for range random.IntN(4) {
			list.Items = append(list.Items, randomValue(random, depth-1))
		}
		return list
	case kind == 1 && depth > 0:
		return changed(random, model.NewMap(), depth-1)
	case kind == 2:
		return Expression(pick("local.x", "upper(var.y)", "[for a in b : a]"))
	case kind == 3:
		return model.NewInt(random.Int64N(200) - 100)
	default:
		return model.NewString(pick("", "plain", "${x} %{y} $${z}", "two\nlines\n", "  indented\n", "EOF\nEOT\n", `"\`))
	}
}

// changed returns a map or a list with one part added, removed or changed.
func changed(random *rand.Rand, v *model.Value, depth int) *model.Value {
	_, isExpression := ExpressionText(v)
	switch key := []string{"a", "b", "c", "a_long_name", "two words", "for"}[random.IntN(6)]; {
	case v.Is(model.List) && len(v.Items) > 0 && random.IntN(2) == 0:
		i := random.IntN(len(v.Items))
		return model.NewList(slices.Delete(slices.Clone(v.Items), i, i+1)...)
	case v.Is(model.List) && random.IntN(3) == 0:
		items := append(slices.Clone(v.Items), randomValue(random, depth))
		random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
		return model.NewList(items[1:]...)
	case v.Is(model.List):
		return model.NewList(slices.Insert(slices.Clone(v.Items), random.IntN(len(v.Items)+1), randomValue(random, depth))...)
	case !v.Is(model.Map) || isExpression:
		return randomValue(random, depth)
	case random.IntN(4) == 0:
		return model.NewMap(slices.DeleteFunc(slices.Clone(v.Fields), func(f model.Field) bool { return f.Name == key })...)
	default:
		return v.With(key, changed(random, v.Get(key), depth))
	}
}

func TestAFileSaysWhatIsSetAndKeepsTheRest(t *testing.T) {
	for seed := range uint64(150) {
		random, text := rand.New(rand.NewPCG(seed, 0)), layouts[seed%uint64(len(layouts))]
		if seed%2 == 0 {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		for range 8 {
			f, err := Parse("", []byte(text))
			if err != nil {
				t.Fatalf("seed %d: %v in:\n%s", seed, err, text)
			}
			have := f.Entries("inputs")
			want := changed(random, have, 2)
			f.SetEntries("inputs", want)
			data, err := f.Bytes()
			next := string(data)
			if err == nil {
				f, err = Parse("", data)
			}
			switch {
			case err != nil || !f.Entries("inputs").Equal(want):
				t.Fatalf("seed %d: %v; setting %s in\n%s\ngives\n%s", seed, err, want, text, next)
			case want.Equal(have) && next != text,
				strings.Count(next, "local.kept") != strings.Count(text, "local.kept"),
				strings.Contains(text, "\r\n") && strings.Count(next, "\r\n") != strings.Count(next, "\n"),
				format(text) == text && !strings.Contains(text, "#") && format(next) != next:
				t.Fatalf("seed %d: setting %s in\n%s\nchanges too much, or the wrong way:\n%s", seed, want, text, next)
			}
			text = next
		}
	}
}

func TestEntriesThatShareALineStayAsWritten(t *testing.T) {
	for _, c := range []struct{ old, want, text string }{
		{`{ a = "é", "b" : 2 }`, `{ a = "é", b = 2, c = 3 }`, `{ a = "é", "b" : 2, c = 3 }`},
		{`{ a = "é", b = 2 }`, `{ a = "é" }`, `{ a = "é" }`},
		{`[1, "é"]`, `[0, 1, "é"]`, `[0, 1, "é"]`},
		{`[1, "é"]`, `["é"]`, `["é"]`},
		{"[1, # one\n2]", "[1, 2, 3]", "[1, # one\n2, 3]"},
		{"[1, # one\n2,]", "[1]", "[1, # one\n]"},
	} {
		f, err := Parse("", []byte("inputs={\nv = "+c.old+"\n}\n"))
		if err != nil {
			t.Fatal(err)
		}
		f.SetEntries("inputs", model.NewMap().With("v", Literal(c.want)))
		if got, err := f.Bytes(); err != nil || string(got) != "inputs={\nv = "+c.text+"\n}\n" {
			t.Errorf("%s set to %s gives %s, %v", c.old, c.want, got, err)
		}
	}
}

func TestAFileTooDeepForTheParserIsRefused(t *testing.T) {
	if _, err := Parse("", []byte("a = "+strings.Repeat("[", 1<<20))); err == nil || !strings.Contains(err.Error(), "levels of brackets") {
		t.Errorf("got %v", err)
	}
}

func TestAnExpressionIsMergedUnderAnAttributeAndOverTheLowerOnes(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "inputs = merge(new)\n",
		"inputs = { a = 1 } # kept\n":         "inputs = merge(new, { a = 1 }) # kept\n",
		"inputs = merge(low)\n":               "inputs = merge(low, new)\n",
		"inputs = merge(low, new, own)\n":     "inputs = merge(low, new, own)\n",
		"inputs = merge(\n  low,\n  own\n)\n": "inputs = merge(\n  low,\n  new,\n  own\n)\n",
	} {
		f, err := Parse("", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		f.MergeUnder("inputs", "new", []string{"low"})
		if got, err := f.Bytes(); err != nil || string(got) != want {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}

func TestCommentsStayWithTheirEntries(t *testing.T) {
	const list = "inputs = {\n  a = [\n    1, # one\n    2, # two\n    3  # three\n  ]\n}\n"
	for _, c := range []struct{ text, inputs, want string }{
		{list, "{ a = [2, 3, 4] }", "inputs = {\n  a = [\n    2, # two\n    3, # three\n    4\n  ]\n}\n"},
		{list, "{ a = [3, 1, 2] }", "inputs = {\n  a = [\n    3, # three\n    1, # one\n    2  # two\n  ]\n}\n"},
		{list, "{ a = [1, 5, 3] }", strings.Replace(list, "2", "5", 1)},
		{"inputs = {\n  a = [\n    <<EOF\nx\nEOF\n  ]\n}\n", `{ a = ["x\n", 2] }`, "inputs = {\n  a = [\n    <<EOF\nx\nEOF\n    ,\n    2\n  ]\n}\n"},
		{list, "{ b = [1, 2, 3] }", strings.Replace(list, "a =", "b =", 1)},
		{
			"inputs = {\n  a = [{\n    port = 80 # web\n  }]\n}\n", "{ a = [{ port = 80 }, { port = 22 }] }",
			"inputs = {\n  a = [{\n    port = 80 # web\n    }, {\n    port = 22\n  }]\n}\n",
		},
	} {
		f, err := Parse("", []byte(c.text))
		if err != nil {
			t.Fatal(err)
		}
		f.SetEntries("inputs", Literal(c.inputs))
		if got, err := f.Bytes(); err != nil || string(got) != c.want {
			t.Errorf("%s gives %v and\n%s", c.inputs, err, got)
		}
	}
}
