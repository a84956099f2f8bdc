package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/importer"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/plural"
	"github.com/toscanvas/toscanvas/internal/sourcetree"
)

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import [-o DIR] PATH",
		Short: "Make a blueprint of Serverless services or a Terragrunt repository",
		Long: `Make a blueprint of Serverless services or a Terragrunt repository.

PATH is a folder, an archive, or one serverless.yml or terragrunt.hcl. The command adds
blueprint.yaml to that folder, and changes nothing else. It runs nothing that it reads.
Importing again brings hand edits into the blueprint, and keeps the rest of it.
To write the blueprint's changes back, use export --in-place.`,
		Example: `  toscanvas import my-service
  toscanvas import -o live infrastructure-live.zip`,
		Args: arguments("PATH"),
	}
	newLoader(cmd) // every command takes --catalog, though the imported types are built in
	destination := cmd.Flags().StringP("output", "o", "", "copy the folder to `DIR`, and put the blueprint there")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		job, err := openImport(args[0])
		switch {
		case err != nil:
			return err
		case *destination != "" && (job.folder == "" || realPath(*destination) != realPath(job.folder)):
			err = job.copyTo(cmd, *destination)
		case job.folder == "":
			return usageError(cmd, "an archive needs -o DIR, to be unpacked into")
		}
		if err != nil {
			return err
		}
		return job.run(cmd)
	}
	return cmd
}

// An importJob is the files to import, and the folder that gets their blueprint.
type importJob struct {
	importer.Options
	typed  string
	files  fs.FS
	origin string // what to put before the paths of files in a message
	folder string // "" for an archive that has no destination yet

	// An archive, and the folder in it that holds all its files.
	archive project.Archive
	wrapper string

	// What a copy needs besides its blueprint.
	copies   []atomicfile.File
	removals []string
}

func openImport(typed string) (*importJob, error) {
	job := &importJob{typed: typed, folder: typed, origin: typed, Options: importer.Options{Blueprint: "blueprint.yaml"}}
	info, err := os.Stat(typed)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		if info.Size() > project.MaxArchiveSize {
			return nil, fault(fmt.Errorf("%s: %w", typed, project.ErrTooLarge))
		}
		data, err := os.ReadFile(typed)
		switch name := filepath.Base(typed); {
		case err != nil:
			return nil, err
		case project.IsArchive(data):
			return job, job.unpack(data)
		case !sourcetree.IsMainFile(name) && bytes.Contains(data, []byte("tosca_definitions_version")):
			job.Blueprint = name
		default:
			job.File = name
		}
		job.folder, job.origin = filepath.Dir(typed), filepath.Dir(typed)
	}
	root, err := os.OpenRoot(job.folder) // no link in the folder leads out of it
	if err != nil {
		return nil, err
	}
	job.files = root.FS()
	return job, nil
}

func (j *importJob) unpack(data []byte) error {
	archive, err := project.ReadArchive(data)
	if err != nil {
		return fmt.Errorf("%s: %w", j.typed, err)
	}
	j.files, j.wrapper = sourcetree.Unwrap(archive.Files)
	j.archive, j.folder = archive, ""
	return nil
}

func (j *importJob) run(cmd *cobra.Command) error {
	printer := diag.Printer{Color: wantsColor(cmd.ErrOrStderr()), FileName: func(f *source.File) string { return filepath.Join(j.origin, f.Path) }}
	result, err := importer.Import(j.files, j.Options)
	if refusal, ok := errors.AsType[*importer.RefusedError](err); ok {
		if err := printer.Text(cmd.ErrOrStderr(), refusal.Diagnostics); err != nil {
			return err
		}
		return fault(errors.New("nothing was written"))
	} else if _, isIO := errors.AsType[*fs.PathError](err); isIO {
		return fmt.Errorf("%s: %w", j.typed, err)
	} else if err != nil {
		return fault(fmt.Errorf("%s: %w", j.typed, err))
	}
	report, err := j.describe(result)
	if err != nil {
		return err
	}
	if err := j.write(result.Files); err != nil {
		return err
	}
	if err := printer.Text(cmd.ErrOrStderr(), result.Diagnostics); err != nil {
		return err
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), report)
	return err
}

func (j *importJob) write(blueprint project.Files) error {
	var files []atomicfile.File
	for _, file := range j.copies {
		if blueprint[file.Path] == nil {
			files = append(files, file)
		}
	}
	for _, name := range blueprint.Paths() {
		files = append(files, atomicfile.File{Path: name, Data: blueprint[name], Perm: 0o644})
	}
	if err := atomicfile.WriteAll(j.folder, files); err != nil {
		return err
	}
	return atomicfile.RemoveAll(j.folder, j.removals)
}

// describe says what the new blueprint holds, or how the old one changes.
func (j *importJob) describe(result *importer.Result) (string, error) {
	name, workspace := filepath.Join(j.folder, j.Blueprint), dsl.NewWorkspace()
	after, err := workspace.Analyze(project.Project{FS: project.Overlay(j.files, result.Files), Entry: j.Blueprint})
	if err != nil {
		return "", err
	}
	before, err := workspace.Analyze(project.Project{FS: j.files, Entry: j.Blueprint})
	if err != nil {
		return fmt.Sprintf("Wrote %s with %s\n", name, plural.Count(after.Nodes.Len(), "node")), nil //nolint:nilerr // there was none
	}
	var changes strings.Builder
	for _, change := range diff.Compare(before, after).Changes {
		if change.Subject == diff.Node || change.Subject == diff.Link {
			fmt.Fprintf(&changes, "  %s\n", change)
		}
	}
	if changes.Len() == 0 {
		return name + " is up to date\n", nil
	}
	return "Updated " + name + ":\n" + changes.String(), nil
}
