package cli

import (
	"fmt"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
)

// defaultPort is where serve listens, and so where links lead, unless the user says otherwise.
const defaultPort = 8080

func shareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "share PATH | --open LINK -o DIR",
		Short: "Pack a blueprint into a link, or unpack a link into a folder",
		Long: `Pack a blueprint into a link that opens it in the composer, or unpack such a link.

The link itself holds the YAML files, the layout, the files that they or
their scripts name, and the catalogs of yours that they use. Nothing is uploaded,
and whoever has the link can read all of it.`,
		Example: `  toscanvas share --base https://composer.example.com blueprint.yaml > link.txt
  git show main:blueprint.yaml | toscanvas share --compare - blueprint.yaml
  toscanvas share --open - -o copy < link.txt`,
	}
	l := newLoader(cmd)
	l.addReaderFlag()
	base := cmd.Flags().String("base", "http://127.0.0.1:"+strconv.Itoa(defaultPort), "the `URL` of the site whose composer opens the link")
	link := cmd.Flags().String("open", "", "unpack this `LINK`, or the one on standard input for -")
	dir := cmd.Flags().StringP("output", "o", "", "the `DIR` to unpack into")
	other := cmd.Flags().String("compare", "", "also pack the older version at `PATH`, so that the link opens as a comparison; with --open, the folder for that version")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch opens := cmd.Flags().Changed("open"); {
		case opens && len(args) > 0:
			return usageError(cmd, "--open takes no PATH")
		case opens != (*dir != ""):
			return usageError(cmd, "--open and -o go together")
		case opens:
			return openLink(cmd, *link, *dir, *other)
		}
		if err := arguments("PATH")(cmd, args); err != nil {
			return err
		}
		return printLink(cmd, l, args[0], *other, *base)
	}
	return cmd
}

func printLink(cmd *cobra.Command, l *loader, typed, older, base string) error {
	if site, err := url.Parse(base); err != nil || !site.IsAbs() || strings.ContainsAny(base, "#?") {
		return usageError(cmd, "--base needs an address such as https://composer.example.com, not %q", base)
	}
	bundle, err := gather(cmd, l, typed)
	if err != nil {
		return err
	}
	if older != "" {
		cmd.PrintErrf("It is compared with %s, which the link holds too.\n", older)
		other, err := gather(cmd, l, older)
		if err != nil {
			return err
		}
		bundle.Other = &share.OtherVersion{Tree: other.Tree, Catalogs: other.Catalogs}
	}
	fragment, err := share.Encode(bundle)
	if err != nil {
		return fault(err)
	}
	link := share.Link(base, fragment)
	if warning := share.LengthWarning(link); warning != "" {
		cmd.PrintErrf("%s: warning: %s\n", typed, warning)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), link)
	return err
}

// gather collects one version for a link, and says what that gives away.
func gather(cmd *cobra.Command, l *loader, typed string) (share.Bundle, error) {
	b, err := l.load(typed)
	if err != nil {
		return share.Bundle{}, err
	}
	collected := share.Collect(b.Snapshot, project.Outgoing)
	bundle, err := collected.Bundle()
	if err != nil {
		return bundle, fault(err)
	}
	if data, piped := bundle.Files[bundle.Entry]; piped && b.Input.Streamed {
		delete(bundle.Files, bundle.Entry)
		bundle.Entry = path.Join(path.Dir(bundle.Entry), "blueprint.yaml")
		bundle.Files[bundle.Entry] = data
	}
	describeLink(cmd, bundle, collected.Remainder())
	return bundle, b.printer(cmd.ErrOrStderr()).Text(cmd.ErrOrStderr(), collected.Credentials())
}

// describeLink lists what the link gives away, and what stays behind, by reason.
func describeLink(cmd *cobra.Command, bundle share.Bundle, left []project.Omission) {
	if len(bundle.Files) > 1 || len(bundle.Catalogs) > 0 || len(left) > 0 {
		cmd.PrintErrln("The link holds", strings.Join(bundle.Files.Paths(), ", "))
	}
	for _, catalog := range bundle.Catalogs {
		cmd.PrintErrln("It holds a catalog of yours:", strings.Join(catalog.Files.Paths(), ", "))
	}
	var byReason model.Table[[]string]
	for _, o := range left {
		byReason.Set(o.Reason.Error(), append(byReason.Get(o.Reason.Error()), o.Path))
	}
	for _, reason := range byReason.Names() {
		cmd.PrintErrf("Left out, as %s: %s\n", reason, firstPaths(byReason.Get(reason)))
	}
}

// firstPaths lists a few paths and counts the rest, since a blueprint may lie among thousands of other files.
func firstPaths(paths []string) string {
	const most = 10
	if len(paths) <= most {
		return strings.Join(paths, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(paths[:most], ", "), len(paths)-most)
}
