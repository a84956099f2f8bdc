package e2e

import (
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

func unzip(t testing.TB, data []byte) project.Files {
	t.Helper()
	files, err := project.Unpack(data)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestPublicBlueprintOpensWithNothingLoaded(t *testing.T) {
	blueprint := corpus.Path(t, "corpus", "cloudify-real", "blueprint-examples", "virtual-machine", "aws.yaml")
	p := newPage(t)
	p.openPaths(blueprint)
	p.waitUntil(`document.querySelectorAll("[data-node]").length === 13`)
	if p.count(hasErrors) > 0 {
		p.showPanel("problems")
		t.Errorf("got errors: %s", p.textOf("[data-problem]"))
	}
}

func TestZipComesBackWithTheSameFiles(t *testing.T) {
	files := map[string]string{"blueprint.yaml": twoNodes, "scripts/run.sh": "#!/bin/sh\r\n", "icon.png": "\x89PNG\x00\xff\xfe", "empty.txt": ""}
	wrapped := map[string]string{}
	for name, text := range files {
		wrapped["shop-main/"+name] = text
	}
	p := newPage(t)
	p.openPaths(p.writeFile("shop.zip", string(testtool.Zip(t, wrapped))))
	name, data := p.download(func() { p.press("Control+s") })
	got := unzip(t, data)
	if name != "shop.zip" || len(got) != len(files) {
		t.Errorf("got %s with %v", name, got.Paths())
	}
	for path, want := range files {
		if string(got[path]) != want {
			t.Errorf("%s: got %q, want %q", path, got[path], want)
		}
	}
}

func TestPasteAndAnAmbiguousFolder(t *testing.T) {
	p := newPage(t)
	p.paste(twoNodes)
	p.waitWholeText(twoNodes)

	p.drop(p.writeFolder(map[string]string{"aws.yaml": twoNodes, "gcp.yaml": needsPlugin}))
	p.clickText("dialog .row", "gcp.yaml")
	p.waitWholeText(needsPlugin)
}

func TestBadInputIsRefusedAndTheDraftSurvives(t *testing.T) {
	p := newPage(t)
	p.openText(twoNodes)
	for _, bad := range []struct{ name, content, message string }{
		{"photo.yaml", "\x89PNG\x00\x01\x02", "binary file"},
		{"notes.txt", "hello", "not a blueprint"},
		{"huge.yaml", strings.Repeat("# filler\n", 1_200_000), "larger than 10 MB"},
		{"bomb.zip", string(testtool.Zip(t, map[string]string{"blueprint.yaml": strings.Repeat(" ", project.MaxArchiveSize+1)})), "100 MB"},
		{"escape.zip", string(testtool.Zip(t, map[string]string{"../blueprint.yaml": twoNodes})), "../blueprint.yaml"},
		{"cut.zip", string(testtool.Zip(t, map[string]string{"blueprint.yaml": twoNodes}))[:60], "cut.zip"},
	} {
		p.drop(p.writeFile(bad.name, bad.content))
		p.waitForText(`.toast[data-tone="error"]`, bad.message)
		p.click(`.toast [aria-label="Dismiss"]`)
		p.waitWholeText(twoNodes)
	}
}

func TestBrokenTextOpensWithOneProblem(t *testing.T) {
	bomb := "tosca_definitions_version: cloudify_dsl_1_5\ndsl_definitions:\n  a: &a [x, x, x, x, x, x, x, x, x, x]\n"
	for name := 'b'; name < 'k'; name++ {
		bomb += "  " + string(name) + ": &" + string(name) + " [" + strings.Repeat("*"+string(name-1)+", ", 10) + "]\n"
	}
	p := newPage(t)
	p.showPanel("problems")
	for _, text := range []string{
		strings.Replace(twoNodes, "type: cloudify.nodes.Root", "type: [oops", 1),
		twoNodes + "    properties: " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000) + "\n",
		twoNodes + "    properties: " + strings.Repeat("[", 900),
		bomb,
	} {
		p.openText(text)
		p.waitWholeText(text)
		if got := p.count(`[data-severity="error"]`); got != 1 {
			t.Errorf("got %d errors, want 1: %s", got, p.textOf("[data-problem]"))
		}
	}
}

func TestFilesAreAddedRenamedAndDeleted(t *testing.T) {
	p := newPage(t)
	p.openText(twoNodes)
	p.showPanel("files")
	p.command("New file")
	p.insertText("../outside.sh")
	p.press("Enter")
	p.waitForText("dialog .notice", "inside the blueprint's folder")
	p.press("Control+a")
	p.insertText("scripts/create.sh")
	p.press("Enter")
	p.waitFor(`[data-file="scripts/create.sh"]`)
	p.click("[data-text] .cm-content")
	p.insertText("echo made")

	p.click(`[data-file="scripts/create.sh"] .file-name`)
	p.press("F2")
	p.insertText("make.sh")
	p.press("Enter")
	p.click(`[data-file="make.sh"] .file-name`)
	p.waitWholeText("echo made")
	p.press("Delete")
	p.waitWholeText(twoNodes)
	p.press("Control+z")
	p.waitFor(`[data-file="make.sh"]`)
}

func TestSaveInPlaceWritesOnlyWhatChangedAndNeverOverAnothersWork(t *testing.T) {
	p := newPage(t)
	// The browser's private file system gives real handles without a picker, which no test can work.
	eval[bool](p, `(async () => {
		const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("shop", {create: true});
		window.write = async (name, text) => {
			const stream = await (await folder.getFileHandle(name, {create: true})).createWritable();
			await stream.write(text);
			await stream.close();
			return true;
		};
		window.read = async (name) => (await (await folder.getFileHandle(name)).getFile()).text();
		window.showDirectoryPicker = async () => folder;
		return await write("blueprint.yaml", %s) && write("notes.txt", "as it was");
	})()`, twoNodes)
	p.command("Open a folder")
	p.comment(" Saved.")
	p.press("Control+s")
	p.waitForText(".toast", "Saved 1 file in place")
	if got, want := eval[string](p, `read("blueprint.yaml")`), p.text(); got != want {
		t.Errorf("the disk holds %q, want %q", got, want)
	}

	eval[bool](p, `write("blueprint.yaml", "theirs")`)
	p.comment(" Again.")
	p.press("Control+s")
	p.waitForText(".toast", "Another program has changed blueprint.yaml")
	if got := eval[string](p, `read("blueprint.yaml")`); got != "theirs" {
		t.Errorf("the other program's text became %q", got)
	}
}
