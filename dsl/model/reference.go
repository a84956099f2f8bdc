package model

import "github.com/toscanvas/toscanvas/dsl/yamldoc"

// Symbol is the kind of thing that a name refers to.
type Symbol string

// The kinds of named thing, types aside.
const (
	NodeSymbol   Symbol = "node"
	InputSymbol  Symbol = "input"
	SecretSymbol Symbol = "secret"
	GroupSymbol  Symbol = "group"
)

// Role says how a name is used.
type Role string

// The roles of a name.
const (
	LinkTarget    Role = "target"
	CallArgument  Role = "argument"
	GroupMember   Role = "member"
	PolicyTarget  Role = "policy target"
	StepTarget    Role = "step target"
	MappingTarget Role = "mapping"
	CopySource    Role = "copy"
)

// Reference is one use of a name. Text that several nodes share, through an
// anchor or a type's default, gives one reference for each of them.
type Reference struct {
	Symbol Symbol
	Name   string // namespace included; it need not exist
	Role   Role
	Syntax *yamldoc.Node // the scalar that holds the name, or an alias of it
	From   *Node         // the node whose meaning includes the use, if any
	Call   *Value        // the call, for a CallArgument
}

// Uses returns the references to one name, once for each place in the text.
func (b *Blueprint) Uses(symbol Symbol, name string) []Reference {
	type place struct {
		path  string
		start int
	}
	var uses []Reference
	seen := map[place]bool{}
	for _, ref := range b.References {
		if ref.Symbol != symbol || ref.Name != name {
			continue
		}
		if at := (place{ref.Syntax.Span.Path(), ref.Syntax.Span.Start}); !seen[at] {
			seen[at] = true
			uses = append(uses, ref)
		}
	}
	return uses
}
