package convert

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/scripttext"
)

// scriptRunner is the task of Cloudify's script plugin. It runs the input script_path or script_source.
const scriptRunner = "script.script_runner.tasks.run"

// scriptKind says what an implementation expects of whatever runs it.
type scriptKind string

const (
	noScript       scriptKind = ""         // a plugin's task, or a file for some other tool
	cloudifyScript scriptKind = "cloudify" // may call ctx
	bashScript     scriptKind = "bash"     // exports its outputs
	pythonScript   scriptKind = "python"   // gets variables, and has no way to give outputs
	playbook       scriptKind = "playbook"
)

// script is an implementation that has been copied to the result.
type script struct {
	kind         scriptKind
	path         string // in the result
	isThere      bool
	dependencies []string
	text         string // with that of its dependencies
	inputs       *model.Value
}

func (c *conversion) kindOfScript(op operation) scriptKind {
	extension := strings.ToLower(path.Ext(op.Implementation))
	switch {
	case op.Implementation == "":
		return noScript
	case c.snap.Dialect.Family == model.Cloudify:
		if op.Plugin == nil || strings.HasSuffix(op.Implementation, scriptRunner) {
			return cloudifyScript
		}
		return noScript
	case extension == ".sh" || extension == ".bash" || op.ArtifactType.Derives("tosca.artifacts.Implementation.Bash"):
		return bashScript
	case extension == ".py" || op.ArtifactType.Derives("tosca.artifacts.Implementation.Python"):
		return pythonScript
	case extension == ".yaml" || extension == ".yml":
		return playbook
	default:
		return noScript
	}
}

// scriptOf copies an implementation and its dependencies. A Cloudify operation has to be that of a node or a link.
func (c *conversion) scriptOf(op operation, artifacts model.Table[*model.Artifact], at place) script {
	s := script{kind: c.kindOfScript(op), inputs: op.of.Inputs.Overlay(op.Inputs)}
	name, from := c.withoutNamespace(op.Implementation), op.ImplementationSyntax.Span()
	if a := artifacts.Get(name); a != nil && a.File != "" {
		name, from = a.File, a.Span()
	}
	isInline := s.kind == cloudifyScript && isInline(name)
	if s.kind == cloudifyScript && op.Plugin != nil {
		isInline = s.inputs.Get("script_source") != nil
		name = c.withDefaults(cmp.Or(s.inputs.Get("script_source"), s.inputs.Get("script_path")), at).Literal()
		s.inputs = draft.Without(s.inputs, "script_source", "script_path", "ssl_cert_content")
	}
	if isInline {
		s.path, s.isThere = c.saveInline(name, at), true
	} else {
		s.path, s.isThere = c.carry(name, from, at)
	}
	s.text = string(c.files.copies.Get(s.path).Data)
	for _, dependency := range op.Dependencies {
		if copied, isThere := c.carry(dependency, from, at); isThere {
			s.dependencies, s.text = append(s.dependencies, copied), s.text+"\n"+string(c.files.copies.Get(copied).Data)
		}
	}
	return s
}

func isInline(implementation string) bool {
	return strings.Contains(strings.TrimSpace(implementation), "\n")
}

// saveInline gives an inline script a file, and returns its path.
func (c *conversion) saveInline(text string, at place) string {
	text, extension := scripttext.Dedent(text), ".sh"
	if scripttext.IsPython(text) {
		extension = ".py"
	}
	key := fileName{path: text}
	if c.files.places[key] == "" {
		stem := "inline/" + identifier(draft.ASCII(at.owner+" "+at.path[strings.LastIndexByte(at.path, '.')+1:]))
		name := draft.Unused(stem, func(stem string) bool { return c.files.copies.Has(stem + extension) }) + extension
		c.files.places[key] = name
		c.files.copies.Set(name, output.File{Path: name, Data: []byte(text), Executable: strings.HasPrefix(text, "#!")})
	}
	return c.files.places[key]
}

// withoutNamespace drops the prefix that a Cloudify import gives to the scripts of its file.
func (c *conversion) withoutNamespace(mapping string) string {
	for _, imported := range c.snap.Imports {
		if c.snap.Dialect.Family == model.Cloudify && imported.Namespace != "" {
			mapping = strings.TrimPrefix(mapping, imported.Namespace+"--")
		}
	}
	return mapping
}

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	comment = lazyPattern(`(?m)^\s*#.*$`)
	ctxUse  = lazyPattern(`(?m)(?:^|[^\w$.-])ctx["']?[ \t]+[-"'$\\a-z]|^\s*(?:from|import)\s+(?:cloudify|ctxwrapper)`)
	// managerUse finds the parts of ctx and of Cloudify's library that the stand-in lacks.
	managerUse = lazyPattern(`(?m)\bctx[ .]+(?:agent|tenant[ .]|timeout|(?:bootstrap|provider)[-_]context|rest[-_]\w+|task[-_]\w+|` +
		`execution[-_](?:token|creator\w*)|(?:sync|upload|download|delete)[-_]deployment[-_]\w+|get[-_](?:managers|brokers|config|execution|operation))|` +
		`\bcloudify_(?:rest_client|common_sdk|agent)\b|^\s*(?:from|import)\s+cloudify\.(?:[a-df-rt-z]\w*|s[^t]\w*)|` +
		`^\s*from\s+cloudify\s+import\s.*\b(?:manager|utils|constants|context|decorators|logs|workflows)\b|^\s*from\s+ctxwrapper\b`)
	// computedResource finds a request for a file whose name is put together at run time.
	computedResource = lazyPattern(`(?:download|get)[-_](?:resource|directory)[-\w]*(?:[ \t]+\S*[$\x60]|\(\s*(?:[^'"\s]|['"][^'"]*['"]\s*[+%.]))`)
)

// find returns the first match of a pattern outside the script's comments, or "".
func (s script) find(pattern *regexp.Regexp) string {
	return strings.TrimSpace(pattern.FindString(comment().ReplaceAllString(s.text, "")))
}

func (s script) isForWindows() bool {
	return slices.Contains([]string{".bat", ".cmd", ".ps1"}, strings.ToLower(path.Ext(s.path)))
}

// mentions reports whether the script has a name as a whole word.
func (s script) mentions(name string) bool {
	isBoundary := func(r rune) bool { return r != '_' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z') }
	return strings.Contains(s.text, name) && slices.Contains(strings.FieldsFunc(s.text, isBoundary), name)
}

// surroundings returns, as TOSCA inputs, those of Alien4Cloud's variables that the script reads. self is the keyword for its own node.
func (s script) surroundings(self string) *model.Value {
	var inputs draft.Map
	for _, end := range [][2]string{{"", self}, {"SOURCE_", "SOURCE"}, {"TARGET_", "TARGET"}} {
		for _, variable := range [][2]string{{"NODE", "tosca_name"}, {"INSTANCE", "tosca_id"}, {"INSTANCES", "tosca_id"}} {
			if name := end[0] + variable[0]; (s.kind == bashScript || s.kind == pythonScript) && s.mentions(name) && s.inputs.Get(name) == nil && (end[0] == "" || self != "SELF") {
				inputs.Set(name, model.NewCall("get_attribute", draft.Strings(end[1], variable[1])))
			}
		}
	}
	return inputs.Value()
}

// takeFiles returns the variables that hold the path of an artifact, each with the artifact's file. It removes them from the inputs.
func (c *conversion) takeFiles(s *script, artifacts model.Table[*model.Artifact], at place) *model.Value {
	var files draft.Map
	add := func(variable string, a *model.Artifact) {
		if file := c.artifactFile(a, at); c.files.isCopied(file) {
			files.Text(variable, file)
			s.inputs = draft.Without(s.inputs, variable)
		}
	}
	for name, a := range artifacts.All() {
		if s.mentions(name) && s.inputs.Get(name) == nil {
			add(name, a)
		}
	}
	for _, f := range s.inputs.Entries() {
		if args := f.Value.Args(); f.Value.IsCall("get_artifact") && len(args) > 1 {
			held := artifacts
			if node := c.entity(args[0], at); node != nil {
				held = node.Artifacts
			}
			if a := held.Get(args[1].Literal()); a != nil {
				add(f.Name, a)
			}
		}
	}
	return files.Value()
}

// keptOutput is a variable that a TOSCA script exports, and the attribute that keeps it.
type keptOutput struct{ variable, end, attribute string }

// keptOutputs returns the outputs of a script that the operation maps, and those that get_operation_output reads.
func (c *conversion) keptOutputs(op operation, s script) []keptOutput {
	var kept []keptOutput
	for _, f := range op.Outputs.Entries() {
		if steps := draft.Literals(f.Value.Elements()); len(steps) > 1 {
			kept = append(kept, keptOutput{f.Name, steps[0], steps[len(steps)-1]})
		}
	}
	for _, read := range c.callsOf("get_operation_output") {
		args := draft.Literals(read.Args())
		if len(args) != 4 || args[2] != op.name || s.isThere && !strings.Contains(s.text, args[3]) {
			continue
		}
		if each := (keptOutput{args[3], "SELF", outputAttribute(args)}); !slices.Contains(kept, each) {
			kept = append(kept, each)
		}
	}
	return kept
}

// outputAttribute names the attribute that keeps what the arguments of get_operation_output read.
func outputAttribute(args []string) string { return args[2] + "_" + args[3] }
