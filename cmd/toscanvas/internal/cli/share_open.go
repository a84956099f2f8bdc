package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/plural"
	"github.com/toscanvas/toscanvas/internal/projectfile"
)

func openLink(cmd *cobra.Command, link, dir, otherDir string) error {
	if link == "-" {
		piped, err := io.ReadAll(io.LimitReader(cmd.InOrStdin(), project.MaxArchiveSize))
		if err != nil {
			return err
		}
		link = string(piped)
	}
	bundle, err := share.Decode(link)
	if err != nil {
		return fault(err)
	}
	dirs, versions := []string{dir}, []share.Bundle{bundle}
	switch {
	case otherDir == "" && bundle.Other != nil:
		cmd.PrintErrln("The link also holds a version to compare with; --compare DIR unpacks it")
	case otherDir == "":
	case bundle.Other == nil:
		return fault(errors.New("the link holds only one version; leave out --compare"))
	case filepath.Clean(otherDir) == filepath.Clean(dir):
		return usageError(cmd, "-o and --compare need a folder each")
	default:
		dirs, versions = append(dirs, otherDir), append(versions, share.Bundle{Tree: bundle.Other.Tree, Catalogs: bundle.Other.Catalogs})
	}
	return unpack(cmd, dirs, versions)
}

// unpack writes each version into its folder, or nothing if that would change a file.
func unpack(cmd *cobra.Command, dirs []string, versions []share.Bundle) error {
	for i, version := range versions {
		if err := refuseToOverwrite(dirs[i], withCarriedCatalogs(version)); err != nil {
			return err
		}
	}
	for i, version := range versions {
		files := withCarriedCatalogs(version)
		if err := atomicfile.WriteTree(dirs[i], files); err != nil {
			return err
		}
		if _, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s; the main one is %s\n", plural.Count(len(files), "file"), filepath.Join(dirs[i], version.Entry)); err != nil {
			return err
		}
	}
	return nil
}

// withCarriedCatalogs returns the bundle's files, and its catalogs and its reader where commands look for them.
func withCarriedCatalogs(bundle share.Bundle) project.Files {
	for name, data := range share.Carried(bundle.Catalogs) {
		bundle.Files[path.Join(path.Dir(bundle.Entry), name)] = data
	}
	if bundle.Reader != "" && bundle.Files[projectfile.Name] == nil {
		bundle.Files[projectfile.Name] = projectfile.For(bundle.Reader)
	}
	return bundle.Files
}

func refuseToOverwrite(dir string, files project.Files) error {
	for _, name := range files.Paths() {
		target := filepath.Join(dir, name)
		old, err := os.ReadFile(target)
		if err == nil && !bytes.Equal(old, files[name]) {
			return fmt.Errorf("%s exists with other content, so nothing was written; choose another folder", target)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
