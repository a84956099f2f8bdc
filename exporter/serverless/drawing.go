package serverless

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/serverlessyml"
)

// drawing is the rendering of a service that is drawn as blocks.
type drawing struct {
	*translator
	source    render.Item
	tree      *render.Tree
	originals project.Files
}

func newDrawing(job *render.Job, node *model.Node, folder string) *drawing {
	d := &drawing{translator: newTranslator(job, node), source: render.Properties(node).Key("source")}
	d.unescape, d.tree = serverlessyml.UnescapeText, job.NewTree(d.source, folder)
	d.originals = d.tree.Originals()
	return d
}

func exportDrawing(job *render.Job, node *model.Node) {
	d := newDrawing(job, node, path.Join("serverless", node.Name))
	d.write()
	env := d.Collection(render.Properties(node).Key("env"), model.Map)
	for _, f := range env.Entries() {
		d.requireVariable(env.Member(f), f.Name)
	}
	d.listVariables()
	d.tree.Finish()
}

// write puts the service's configuration and its starter handlers into the tree, and returns what the configuration means.
func (d *drawing) write() *model.Value {
	old, isReadable := d.ownFiles()
	if !isReadable {
		return nil
	}
	service := d.blocks()
	d.addInputs(service, old.Value)
	if old.Value == nil && service.Config.Get("service") == nil && !catalog.IsServiceName(service.Name) {
		d.Fail(render.Properties(d.node).Key("name"), "%q cannot name a service: use two or more letters, digits and dashes, starting with a letter", service.Name)
	}
	joined := service.Join(old.Value)
	for _, problem := range joined.Problems {
		if at := (render.Item{Node: d.Snapshot.Nodes.Get(problem.Node), Path: problem.Property}); problem.IsFault {
			d.Fail(at, "%s", problem.Message)
		} else {
			d.Ask(at, "%s", problem.Message)
		}
	}
	write := old.Update
	if old.Value == nil {
		write = serverlessyml.Write
	}
	files, err := write(joined.Value)
	if err != nil {
		d.Fail(d.source, "%v", err)
		return joined.Value
	}
	for _, message := range files.Leftovers(old) {
		d.Ask(render.Item{Node: d.node}, "%s", message)
	}
	for _, anchor := range files.Unshared {
		d.Lose(render.Item{Node: d.node, Path: "config." + anchor},
			"the places that use this anchor keep its old value, as the blueprint has a copy for each; to change them all, edit the anchor in the file and import again")
	}
	d.writeFiles(old, files, joined)
	d.writeStarters(service, joined)
	return joined.Value
}

// ownFiles reads the configuration in the service's source. Its Value is nil if there is none.
func (d *drawing) ownFiles() (files *serverlessyml.Files, isReadable bool) {
	exists := func(name string) bool { return d.tree.Source != "" && d.hasFile(name) }
	if i := slices.IndexFunc(serverlessyml.MainFiles, exists); i >= 0 {
		files = serverlessyml.Read(d.Snapshot.Project.FS, path.Join(d.tree.Source, serverlessyml.MainFiles[i]))
		for _, problem := range files.Diagnostics() {
			if at, _ := problem.Span.Range(); problem.Severity == diag.Error {
				name, _ := project.Within(d.Snapshot.Project.Root, problem.Span.Path())
				d.Fail(d.source, "%s:%d: %s", name, at.Line, strings.TrimSuffix(problem.Message+"; "+problem.Hint, "; "))
			}
		}
		return files, !diag.HasErrors(files.Diagnostics())
	}
	if i := slices.IndexFunc(serverlessyml.ProgramFiles, exists); i >= 0 {
		d.Ask(d.source, "the CLI will read %s, and no longer %s; move what you need of it into the blueprint", configFile, serverlessyml.ProgramFiles[i])
	}
	return &serverlessyml.Files{}, true
}

// hasFile reports whether the source has a file, also one that may not be copied.
func (d *drawing) hasFile(name string) bool {
	_, err := fs.Stat(d.Snapshot.Project.FS, path.Join(d.tree.Source, name))
	return err == nil
}

// addInputs gives the service the keys through which inputs and secrets arrive. Call it once all values are translated.
func (d *drawing) addInputs(service *serverlessyml.Service, file *model.Value) {
	if defaults, params := d.params(), service.Config.Get("params"); defaults != nil {
		if params.IsScalar() || params.Get("default").IsScalar() {
			d.Fail(render.Properties(d.node).Key("config").Key("params"), "a variable gives it, so the defaults of inputs cannot be added; write it as a map")
			return
		}
		service.Config = serverlessyml.WithKey(service.Config, "params", params.With("default", params.Get("default").Overlay(defaults)))
	}
	// Without useDotenv, .env files end up in the zip that is uploaded.
	if d.Calls().Len() > 0 && service.Config.Get("useDotenv") == nil && (file == nil || file.Get("useDotenv") != nil) {
		service.Config = serverlessyml.WithKey(service.Config, "useDotenv", model.NewBool(true))
	}
}

func (d *drawing) writeFiles(old, files *serverlessyml.Files, joined *serverlessyml.Joined) {
	written := map[*source.File]output.File{}
	for name, doc := range files.Documents.All() {
		before := old.Documents.Get(name)
		if _, isCopied := d.originals[name]; isCopied || old.Value == nil {
			file := d.tree.Write(name, doc.File.Bytes())
			file.Data = []byte(doc.File.Text) // marks count the lines of the decoded text
			written[doc.File] = file
		} else if before == nil || before.File.Text != doc.File.Text {
			d.Fail(d.source, "%s would have to change, but may not be copied; move what the blueprint changes into another file", name)
		}
	}
	joined.Marks(files, func(node string, span source.Span) {
		if file, isWritten := written[span.File]; isWritten {
			d.Result.Mark(node, file, span.Start, span.End)
		}
	})
}

// listVariables adds to .env.example the variables that the user has to set.
func (d *drawing) listVariables() {
	own := d.originals[exampleFile]
	var added []byte
	for line := range bytes.Lines(d.EnvExample()) {
		if assignment := bytes.TrimSpace(line); !bytes.HasPrefix(own, assignment) && !bytes.Contains(own, append([]byte("\n"), assignment...)) {
			added = append(added, line...)
		}
	}
	if len(added) == 0 {
		return
	}
	if len(own) > 0 && !bytes.HasSuffix(own, []byte("\n")) {
		added = append([]byte("\n"), added...)
	}
	d.tree.Write(exampleFile, slices.Concat(own, added))
}
