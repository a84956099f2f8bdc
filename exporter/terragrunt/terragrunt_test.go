package terragrunt

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/exporttest"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

// parse also checks that the formatter has nothing to change.
func parse(t *testing.T, file *output.File) *hclsyntax.Body {
	t.Helper()
	parsed, problems := hclsyntax.ParseConfig(file.Data, file.Path, hcl.InitialPos)
	if problems.HasErrors() {
		t.Fatalf("%v in:\n%s", problems, file.Data)
	}
	if formatted := hclwrite.Format(file.Data); string(formatted) != string(file.Data) {
		t.Fatalf("the formatter turns\n%s\ninto\n%s", file.Data, formatted)
	}
	return parsed.Body.(*hclsyntax.Body)
}

func TestCases(t *testing.T) {
	exporttest.Cases(t, Export, func(t *testing.T, result *output.Result) {
		for _, file := range result.Files {
			if strings.Contains(string(file.Data), "hunter2") {
				t.Errorf("%s holds a credential", file.Path)
			}
			if strings.HasSuffix(file.Path, ".hcl") {
				parse(t, &file)
			}
		}
	})
}

// oneStack returns a blueprint whose only node is the stack s.
func oneStack(t *testing.T, inputs, config string, files project.Files) *dsl.Snapshot {
	t.Helper()
	files["blueprint.yaml"] = []byte(`tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, "plugin:cloudify-terragrunt-plugin"]
inputs: ` + inputs + `
node_templates:
  s: { type: cloudify.nodes.terragrunt.Stack, properties: { resource_config: ` + config + " } }\n")
	return exporttest.Analyze(t, files)
}

func TestSources(t *testing.T) {
	for _, c := range []struct{ config, source, loss string }{
		{`{ source: m }`, `"../m"`, ""},
		{`{ source: { location: ./m/ }, source_path: ./net/ }`, `"../m//net"`, ""},
		{`{ source: m, source_path: gone }`, `"../m//gone"`, `no folder "gone"`},
		{`{ source: ., source_path: m }`, `"../source//m"`, ""},
		{`{ source: top.zip, source_path: net }`, `"../top.zip//v1/net"`, ""},
		{`{ source: top.zip, source_path: v1/net }`, `"../top.zip//v1/net"`, ""},
		{`{ source: gone.zip, source_path: net }`, `"../gone.zip//net"`, "no such file"},
		{`{ source: /opt/m }`, `"/opt/m"`, "outside"},
		{`{ source: "git::https://example.com/a.git?ref=v1", source_path: net }`, `"git::https://example.com/a.git//net?ref=v1"`, ""},
		{`{ source: "git@example.com:a/b.git//mods", source_path: net }`, `"git@example.com:a/b.git//mods/net"`, ""},
		{`{ source: "https://me:hunter2@example.com/a.git" }`, `"git::https://example.com/a.git"`, "credentials"},
		{`{ source: { location: "https://example.com/a.zip", password: hunter2 } }`, `"https://example.com/a.zip"`, "source.password: left out"},
		{`{ source: { get_input: open }, source_path: net }`, `"${include.root.locals.open}//net"`, "not known yet"},
		{`{ source: m, source_path: { get_input: open } }`, `"../m//${include.root.locals.open}"`, ""},
	} {
		files := project.Files{"m/net/main.tf": nil, "top.zip": testtool.Zip(t, map[string]string{"v1/net/main.tf": ""})}
		result, err := Export(oneStack(t, "{ open: {} }", c.config, files))
		unit, losses := string(result.Files[0].Data), fmt.Sprint(result.Losses)
		if err != nil || !strings.Contains(unit, "source = "+c.source+"\n") || !strings.Contains(losses, c.loss) || c.loss == "" && len(result.Losses) > 0 {
			t.Errorf("%s: %v, %s\n%s", c.config, err, losses, unit)
		}
	}
}

// Values travel three ways: as they are, as an input's default, and in a concat.
func TestAnyValueReachesHCLUnchanged(t *testing.T) {
	for seed := range uint64(300) {
		random := exporttest.NewRandom(seed)
		fallback := random.Value(2)
		written := model.NewMap().With("input", model.NewCall("get_input", model.NewString("x")))
		want := model.NewMap().With("input", fallback)
		for range 6 {
			name, value := random.Text(), random.Value(3)
			written, want = written.With(name, value), want.With(name, value)
			name = random.Text()
			concat, result := random.Joined(model.NewCall("get_secret", model.NewString("s")), secret)
			written, want = written.With(name, concat), want.With(name, result)
		}
		inputs := dsl.FormatInline(model.NewMap().With("x", model.NewMap().With("default", fallback)))
		result, err := Export(oneStack(t, inputs, "{ source: m, variables: "+dsl.FormatInline(written)+" }", project.Files{}))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if got := variablesOf(t, result); !got.Equal(want) {
			t.Fatalf("seed %d: got\n%s\nwant\n%s\nfrom\n%s", seed, got, want, result.Files[0].Data)
		}
	}
}

const secret = "{s}"

// variablesOf evaluates the unit s as Terragrunt would. Any other function or variable is an error.
func variablesOf(t *testing.T, result *output.Result) *model.Value {
	t.Helper()
	getEnv := function.New(&function.Spec{
		VarParam: &function.Parameter{Type: cty.String},
		Type:     function.StaticReturnType(cty.String),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			return append(args, cty.StringVal(secret))[1], nil
		},
	})
	context := &hcl.EvalContext{Functions: map[string]function.Function{
		"get_env": getEnv, "jsondecode": stdlib.JSONDecodeFunc, "jsonencode": stdlib.JSONEncodeFunc, "tostring": stdlib.MakeToFunc(cty.String),
	}}
	evaluate := func(attribute *hclsyntax.Attribute) cty.Value {
		value, problems := attribute.Expr.Value(context)
		if problems.HasErrors() {
			t.Fatalf("%v in:\n%s", problems, result.Files[0].Data)
		}
		return value
	}
	locals := evaluate(parse(t, result.File("terragrunt/root.hcl")).Blocks[0].Body.Attributes["x"])
	for _, name := range []string{"x", "locals", "root"} {
		locals = cty.ObjectVal(map[string]cty.Value{name: locals})
	}
	context.Variables = map[string]cty.Value{"include": locals}

	variables, unit := model.NewMap(), parse(t, result.File("terragrunt/s/terragrunt.hcl"))
	if inputs := unit.Attributes["inputs"]; inputs != nil {
		text, err := ctyjson.SimpleJSONValue{Value: evaluate(inputs)}.MarshalJSON()
		if err != nil {
			t.Fatal(err)
		}
		variables = exporttest.FromJSON(t, string(text))
	}
	if last := unit.Blocks[len(unit.Blocks)-1]; last.Type == "generate" {
		variables = variables.Overlay(exporttest.FromJSON(t, evaluate(last.Body.Attributes["contents"]).AsString()))
	}
	return variables
}
