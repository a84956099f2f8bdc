package catalog

import "strings"

// versionMark starts a comment such as "# only 1.3", "# only 1.0 to 1.2" or "# only 3.7.1, 4.3.1 to 4.4.1".
const versionMark = " # only "

// selectVersion returns text as one version has it: without the lines marked for
// other versions and all that is nested in them, and without the marks and the
// heading that explains them.
func selectVersion(text, version string) string {
	var out strings.Builder
	out.Grow(len(text))
	dropping := false
	droppedIndent := 0
	for line := range strings.Lines(text) {
		indent := len(line) - len(strings.TrimLeft(line, " "))
		if line[0] == '#' || dropping && indent > droppedIndent {
			continue
		}
		if line == "\n" && strings.HasSuffix(out.String(), "\n\n") {
			continue
		}
		content, versions, marked := strings.Cut(strings.TrimSuffix(line, "\n"), versionMark)
		dropping, droppedIndent = marked && !covers(versions, version), indent
		if !dropping {
			out.WriteString(content)
			out.WriteByte('\n')
		}
	}
	return out.String()
}

func covers(versions, version string) bool {
	for run := range strings.SplitSeq(versions, ", ") {
		if first, last, isRange := strings.Cut(run, " to "); version == first || isRange && first < version && version <= last {
			return true
		}
	}
	return false
}
