package script

import (
	"context"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/child"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// runner runs one type of TOSCA artifact.
type runner struct {
	types, extensions []string
	program, howToGet string
	flags             []string // what a plan shows between the program and the file
	// run gets the command without arguments, and returns the operation's outputs.
	run func(ctx context.Context, op *plugin.Operation, command child.Command, file string) (*model.Value, error)
}

func runnerOf(op *plugin.Operation) (runner, error) {
	runners := []runner{
		{[]string{"tosca.artifacts.Implementation.Bash", "Bash"}, []string{".sh", ".bash"}, "bash", "install it with your package manager", nil, runBash},
		{[]string{"org.alien4cloud.artifacts.AnsiblePlaybook"}, []string{".ansible"}, "ansible-playbook", "install ansible-core", ansibleFlags(), runAnsible},
		{[]string{"org.alien4cloud.artifacts.BatchScript"}, []string{".bat", ".cmd"}, "cmd", "a batch script runs only on Windows", []string{"/c"}, runBatch},
	}
	definition := op.Definition
	i := slices.IndexFunc(runners, func(r runner) bool { return slices.ContainsFunc(r.types, definition.ArtifactType.Derives) })
	if i < 0 {
		extension := strings.ToLower(path.Ext(definition.Implementation))
		i = slices.IndexFunc(runners, func(r runner) bool { return slices.Contains(r.extensions, extension) })
	}
	switch {
	case i < 0:
		return runner{}, plugin.Fatalf("nothing can run %s: the proxy has runners for Bash (.sh), Ansible (.ansible) and Batch (.bat)", definition.Implementation)
	case runners[i].program == "cmd" && runtime.GOOS != "windows":
		return runner{}, plugin.Fatalf("nothing can run %s: %s", definition.Implementation, runners[i].howToGet)
	}
	return runners[i], nil
}

func preflightArtifact(op *plugin.Operation, p *plugin.Preflight) {
	r, err := runnerOf(op)
	if err != nil {
		p.Refuse("%v", err)
		return
	}
	p.NeedTool(r.program, r.howToGet)
	p.Command(slices.Concat([]string{r.program}, r.flags, []string{op.Definition.Implementation})...)
	for _, location := range append([]string{op.Definition.Implementation}, op.Definition.Dependencies...) {
		if err := preflightFile(op, p, location); err != nil {
			p.Refuse("%v", err)
		}
	}
}

func runArtifact(ctx context.Context, op *plugin.Operation) error {
	r, err := runnerOf(op)
	if err != nil {
		return err
	}
	return plugin.Fatal(inScratchFolder(op, func(workDir, scratch string) error {
		var file string
		for _, location := range append(slices.Clip(op.Definition.Dependencies), op.Definition.Implementation) {
			if file, err = fetch(ctx, op, location, scratch); err != nil {
				return err
			}
		}
		command := child.Command{Path: r.program, Dir: scratch, Env: variables(surroundings(op, workDir).Overlay(op.Inputs)), Unlisted: true}
		if op.Result, err = r.run(ctx, op, command, file); err != nil {
			return named(err, op.Definition.Implementation)
		}
		mapOutputs(op)
		return nil
	}))
}

// surroundings returns the variables that Alien4Cloud's scripts expect.
func surroundings(op *plugin.Operation, workDir string) *model.Value {
	values := artifactPaths(op, workDir)
	for prefix, instance := range map[string]plugin.Instance{"": op.Self, "SOURCE_": op.Source, "TARGET_": op.Target} {
		if instance == nil {
			continue
		}
		var ids []string
		for _, other := range op.Deployment.Instances() {
			if other.Node() == instance.Node() {
				ids = append(ids, other.ID())
			}
		}
		values = values.Overlay(plugin.Map(prefix+"NODE", instance.Node().Name, prefix+"INSTANCE", instance.ID(), prefix+"INSTANCES", strings.Join(ids, ",")))
	}
	return values
}

// artifactPaths names a copy of each artifact that is in the blueprint, and the others as they are written.
func artifactPaths(op *plugin.Operation, workDir string) *model.Value {
	paths := model.NewMap()
	for name, artifact := range op.Self.Node().Artifacts.All() {
		file, err := op.CopyArtifact(artifact, workDir)
		if err != nil {
			file = artifact.File
		}
		paths = paths.With(name, model.NewString(file))
	}
	return paths
}

// mapOutputs stores the outputs that the operation maps to attributes, as in `port: [SELF, port]`.
func mapOutputs(op *plugin.Operation) {
	for _, mapping := range op.Definition.Outputs.Entries() {
		path, value := mapping.Value.Elements(), op.Result.Get(mapping.Name)
		if len(path) < 2 || value == nil {
			continue
		}
		if owner := map[string]plugin.Instance{"SELF": op.Self, "SOURCE": op.Source, "TARGET": op.Target}[path[0].Text]; owner != nil {
			owner.Set(path[len(path)-1].Text, value)
		}
	}
}

func runBatch(ctx context.Context, op *plugin.Operation, command child.Command, file string) (*model.Value, error) {
	command.Args = []string{"/c", `.\` + filepath.Base(file)}
	_, err := op.Exec(ctx, command)
	return nil, err
}
