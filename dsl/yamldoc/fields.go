package yamldoc

import "slices"

// Fields returns the entries that a map means, seen through an alias: merges
// are applied, own keys win over merged ones, an earlier merged map wins over a
// later one, and a repeated key has its first place and its last value.
// It returns nil for anything but a map. The caller must not change the result.
func (n *Node) Fields() []Entry {
	if n = n.Resolve(); n == nil || n.Kind != Map {
		return nil
	}
	if n.distinct {
		return n.Entries
	}
	return merged(n.Entries)
}

func merged(written []Entry) []Entry {
	var fields []Entry
	places := make(map[string]int, len(written))
	put := func(e Entry) {
		if i, seen := places[e.Name()]; seen && e.Key.Is(Scalar) {
			fields[i] = e
			return
		}
		places[e.Name()] = len(fields)
		fields = append(fields, e)
	}
	for _, e := range written {
		if e.IsMerge() {
			for _, base := range slices.Backward(mergedMaps(e.Value)) {
				for _, field := range base.Fields() {
					put(field)
				}
			}
		}
	}
	for _, e := range written {
		if !e.IsMerge() {
			put(e)
		}
	}
	return fields
}

// Field returns the entry of a key among [Node.Fields], or the zero Entry.
func (n *Node) Field(key string) Entry {
	for _, e := range n.Fields() {
		if e.Name() == key {
			return e
		}
	}
	return Entry{}
}

// HasLostFields reports whether a map merges in something that did not parse, so that it may lack keys.
func (n *Node) HasLostFields() bool {
	return n.Is(Map) && !n.Resolve().distinct && slices.ContainsFunc(n.Resolve().Entries, func(e Entry) bool {
		return e.IsMerge() && slices.ContainsFunc(mergedMaps(e.Value), func(base *Node) bool { return base.Is(Broken) || base.HasLostFields() })
	})
}

func mergedMaps(value *Node) []*Node {
	if value.Is(List) {
		return value.Elements()
	}
	return []*Node{value}
}
