package edit

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/internal/linediff"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Change is the result of a list of edits. Nothing has been written yet.
type Change struct {
	// Files are those whose text differs. There are none if all was as asked already.
	Files []FileChange
	// Created holds the names of the new nodes, inputs, groups and policies, in order.
	Created []string
	// Remarks say what an edit has dropped, and what it has left for a person to do.
	Remarks []string
	// Snapshot is the analysis of the changed project. It may have errors.
	Snapshot *dsl.Snapshot
}

// FileChange is the change of one file.
type FileChange struct {
	Before, After *source.File
	// Edits lead from Before to After. They are in order, and their offsets refer to Before.
	Edits []source.TextEdit
}

// Plan works out the change that carries out the edits, each on the result of
// the one before. If one cannot be made the error is a [*Refusal]. Errors in
// the blueprint, before or after, are no reason to refuse.
func Plan(snap *dsl.Snapshot, ops ...Op) (Change, error) {
	s := newSession(withLineFeeds(snap))
	for _, op := range ops {
		s.analyse()
		if err := s.apply(op); err != nil {
			return Change{}, err
		}
	}
	s.restoreCarriageReturns(snap)
	change := Change{Created: s.created, Remarks: s.remarks, Snapshot: s.analyse()}
	for _, doc := range snap.Documents {
		if after := s.docs[doc.File.Path].File; after.Text != doc.File.Text {
			change.Files = append(change.Files, FileChange{doc.File, after, textEdits(doc.File.Text, after.Text)})
		}
	}
	return change, nil
}

func (s *session) apply(op Op) error {
	if s.syntax == nil && op.Verb != ReplaceScalar {
		return s.refuseWithoutDialect()
	}
	switch op.Scope {
	case "", ScopeNode, ScopeShared, ScopeInline:
	default:
		return refuse("there is no scope %q", op.Scope)
	}
	s.fillsBlank = op.FillsBlank
	carryOut := map[Verb]func(Op) error{
		AddNode: s.addNode, RemoveNodes: s.removeNodes, Remove: s.removeNamed, Rename: s.rename, RetypeNodes: s.retypeNodes, Upgrade: s.upgrade,
		Connect: s.connect, Disconnect: s.disconnect, Reconnect: s.reconnect, Move: s.move, Duplicate: s.duplicate, Paste: s.paste,
		Set: s.followBlockName(s.set), Unset: s.followBlockName(s.unset), Append: s.appendItem, RenameKey: s.renameKey, MoveItem: s.moveItem,
		MakeInput: s.makeInput, AddImport: s.addImport, ImportType: s.importAnyType,
		AddGroup: s.addGroup, AddPolicy: s.addPolicy, ReplaceScalar: s.replaceScalar,
	}[op.Verb]
	if carryOut == nil {
		return refuse("there is no verb %q", op.Verb)
	}
	return carryOut(op)
}

func refuse(format string, args ...any) *Refusal {
	return &Refusal{Reason: fmt.Sprintf(format, args...)}
}

func (r *Refusal) hint(format string, args ...any) *Refusal {
	r.Hint = fmt.Sprintf(format, args...)
	return r
}

// textEdits returns an edit for each run of changed lines, narrowed to the characters that differ.
func textEdits(before, after string) []source.TextEdit {
	oldLines, newLines := linediff.Lines(before), linediff.Lines(after)
	var edits []source.TextEdit
	line, offset := 0, 0
	for _, c := range linediff.Compare(oldLines, newLines) {
		for ; line < c.Old.From; line++ {
			offset += len(oldLines[line])
		}
		old := strings.Join(oldLines[c.Old.From:c.Old.To], "")
		edits = append(edits, narrowed(offset, old, strings.Join(newLines[c.New.From:c.New.To], "")))
	}
	return edits
}

func narrowed(offset int, old, text string) source.TextEdit {
	// An editor has no position inside a character, or between CR and LF.
	splits := func(s string, i int) bool {
		return i > 0 && i < len(s) && (!utf8.RuneStart(s[i]) || s[i-1] == '\r')
	}
	same := 0
	for same < min(len(old), len(text)) && old[same] == text[same] {
		same++
	}
	for splits(old, same) || splits(text, same) {
		same--
	}
	oldEnd, end := len(old), len(text)
	for min(oldEnd, end) > same && old[oldEnd-1] == text[end-1] {
		oldEnd, end = oldEnd-1, end-1
	}
	for splits(old, oldEnd) || splits(text, end) {
		oldEnd, end = oldEnd+1, end+1
	}
	return source.TextEdit{Start: offset + same, End: offset + oldEnd, Text: text[same:end]}
}
