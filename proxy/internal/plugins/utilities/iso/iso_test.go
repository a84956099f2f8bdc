package iso_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

// makeScript writes an image with pycdlib. Its arguments are the path, and those of PyCdlib.new as Python.
const makeScript = `
import io, pycdlib, sys
iso = pycdlib.PyCdlib()
options = eval("dict(%s)" % sys.argv[2])
iso.new(**options)
iso.add_fp(io.BytesIO(b"old"), 3, "/OLD.TXT;1", rr_name="old.txt" if "rock_ridge" in options else None)
iso.write(sys.argv[1])
`

// listScript prints each file of each tree with its content, and the boot image, as pycdlib reads them.
const listScript = `
import io, pycdlib, sys
iso = pycdlib.PyCdlib()
iso.open(sys.argv[1])
for kind, present in ("iso_path", True), ("rr_path", iso.has_rock_ridge()), ("joliet_path", iso.has_joliet()):
    for folder, _, names in iso.walk(**{kind: "/"}) if present else []:
        for name in names:
            path, content = folder.rstrip("/") + "/" + name, io.BytesIO()
            iso.get_file_from_iso_fp(content, **{kind: path})
            print(kind, path, content.getvalue()[:8])
iso.write_fp(io.BytesIO())
`

func modifier(t *testing.T, image, properties string) *proxytest.Harness {
	return proxytest.New(t, fixture.Blueprint(
		"node_templates:\n  disc: {type: cloudify.nodes.resources.ModifiedIso, properties: {iso_path: "+image+", "+properties+"}}\n",
	), fixture.Allow(filepath.Dir(image)))
}

func makeImage(t *testing.T, options string) string {
	path := filepath.Join(t.TempDir(), "disc.iso")
	fixture.Run(t, testtool.Python, "-c", makeScript, path, options)
	return path
}

func TestABootableImageKeepsItsBootRecordsAsItsFoldersGrow(t *testing.T) {
	content, image := t.TempDir(), filepath.Join(t.TempDir(), "disc.iso")
	fixture.Must(t, os.MkdirAll(content+"/boot/deep", 0o700))
	fixture.Must(t, os.WriteFile(content+"/boot/loader.bin", []byte(strings.Repeat("BOOT", 512)), 0o600))
	fixture.Must(t, os.WriteFile(content+"/boot/deep/old.txt", []byte("old"), 0o600))
	fixture.Run(t, testtool.Xorriso, "-as", "mkisofs", "-R", "-J", "-b", "boot/loader.bin", "-no-emul-boot", "--protective-msdos-label", "-o", image, content)
	original := fixture.Read(t, image)

	// So many that the root, an inner folder and the path tables all outgrow their sectors.
	var folders, files string
	for i := range 120 {
		folders += fmt.Sprintf("{iso_path: /A_LONGER_NAME_%[1]d, rr_name: dir%[1]d, joliet_path: /Dir %[1]d}, ", i)
		files += fmt.Sprintf("{iso_path: '/BOOT/F%[1]d.TXT;1', rr_name: f%[1]d.txt, joliet_path: /boot/Long %[1]d.txt, file_context: n%[1]d}, ", i)
	}
	files += "{iso_path: '/A_LONGER_NAME_7/RUN.SH;1', rr_name: run.sh, file_mode: 0100755, file_context: ''}"
	h := modifier(t, image, "new_directories: ["+folders+"], new_files: ["+files+"]")
	h.MustRun("install")
	modified := image + ".modified"
	fixture.Equal(t, h.Runtime("disc"), `{"modified_iso_path": "`+modified+`"}`)
	proxytest.Holds(t, fixture.Run(t, testtool.Python, "-c", listScript, modified),
		"iso_path /BOOT/F119.TXT;1 b'n119'", "rr_path /boot/f0.txt b'n0'", "joliet_path /boot/Long 60.txt b'n60'",
		"rr_path /dir7/run.sh b''", "rr_path /boot/deep/old.txt b'old'", "joliet_path /boot/loader.bin b'BOOTBOOT'")

	bootRecords := func(path string) string {
		_, report, _ := strings.Cut(fixture.Run(t, testtool.Xorriso, "-indev", path, "-report_el_torito", "plain"), "El Torito catalog")
		return report
	}
	if before, after := bootRecords(image), bootRecords(modified); before != after || !strings.Contains(after, "/boot/loader.bin") {
		t.Errorf("the boot records were\n%s\nand are\n%s", before, after)
	}
	proxytest.Holds(t, fixture.Run(t, testtool.Xorriso, "-abort_on", "WARNING", "-indev", modified, "-lsl", "/dir7"), "-rwxr-xr-x")
	// The partition's last column is its size in blocks of 512 bytes; this one starts at block 1.
	blocks := fmt.Sprintln(len(fixture.Read(t, modified))/512 - 1)
	proxytest.Holds(t, fixture.Run(t, testtool.Xorriso, "-indev", modified, "-report_system_area", "plain"), " "+blocks)

	h.MustRun("uninstall")
	fixture.Absent(t, modified)
	if fixture.Read(t, image) != original {
		t.Error("the original has changed")
	}
}

func TestImagesOfEachKind(t *testing.T) {
	for options, names := range map[string]string{
		"": "", "interchange_level=4": "", "joliet=3": "joliet_path: /new",
		"rock_ridge='1.09'": "rr_name: new", "rock_ridge='1.12'": "rr_name: new",
	} {
		image := makeImage(t, options)
		modifier(t, image, "output_iso_path: "+image+"2, new_files: [{iso_path: '/NEW.TXT;1', file_context: new, "+names+"}]").MustRun("install")
		proxytest.Holds(t, fixture.Run(t, testtool.Python, "-c", listScript, image+"2"), "/NEW.TXT;1 b'new'", "/OLD.TXT;1 b'old'")
	}
}

func TestFailuresLeaveNoFile(t *testing.T) {
	image, udf := makeImage(t, "rock_ridge='1.09'"), makeImage(t, "udf='2.60'")
	cut := filepath.Join(t.TempDir(), "cut.iso")
	fixture.Must(t, os.WriteFile(cut, []byte(fixture.Read(t, image)[:40000]), 0o600))
	for _, c := range []struct{ image, properties, want string }{
		{image, "new_files: [{iso_path: '/NO/A.TXT;1', rr_name: a}]", "no folder /NO"},
		{image, "new_files: [{iso_path: /OLD.TXT, rr_name: a}]", "in the image already"},
		{image, "new_files: [{iso_path: /A.TXT, rr_name: old.txt}]", "in the image already"},
		{image, "new_files: [{iso_path: /A.TXT}]", "needs an rr_name"},
		{image, "new_files: [{iso_path: /A.TXT, rr_name: " + strings.Repeat("a", 200) + "}]", "too long"},
		{image, "new_directories: [{iso_path: /A, rr_name: a, joliet_path: /a}]", "no Joliet"},
		{image, "output_iso_path: " + image, "must differ"},
		{image, "output_iso_path: ../out.iso", "outside the deployment's folder"},
		{udf, "", "UDF is not supported"},
		{cut, "", "damaged"},
	} {
		h := modifier(t, c.image, c.properties)
		h.MustFail(c.want, "install")
		h.MustRun("uninstall")
		if files, _ := os.ReadDir(filepath.Dir(c.image)); len(files) != 1 {
			t.Errorf("%s: the folder holds %v", c.want, files)
		}
	}
}
