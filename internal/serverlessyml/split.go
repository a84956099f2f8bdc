package serverlessyml

import (
	"regexp"
	"slices"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Split takes the meaning of a service's files apart. [Service.Join] gives that meaning back.
func Split(file *model.Value) *Service {
	s := &splitting{Service: &Service{Block: Block{Type: catalog.ServiceBlock, Config: file, written: file}}, apis: map[string]*Block{}}
	if name := file.Get("service"); name.Is(model.String) && catalog.IsServiceName(name.Text) {
		s.Name, s.Config = name.Text, without(file, "service")
	}
	functionBlocks, resourceBlocks := s.take(functions), s.take(resources)
	for _, b := range resourceBlocks {
		if b.Type, b.Config = resourceType(b.written), b.written; !b.Is(catalog.ResourceBlock) {
			b.Config = without(b.written, "Type")
		}
	}
	s.names, s.byAddress = newDirectory(file, resourceBlocks), map[string]*Block{}
	for _, b := range functionBlocks {
		if b.Type = catalog.FunctionBlock; b.written.Is(model.Map) {
			b.Config = b.written
		}
		s.byAddress[addressOf(b).Text] = b
	}
	s.takeSettings()
	for _, b := range functionBlocks {
		s.takeEvents(b)
		s.takeAccess(b)
	}
	s.Config = withoutStatements(s.Config, s.sharedGrants, "provider")
	s.Blocks = slices.Concat(s.Blocks, functionBlocks, resourceBlocks)
	s.noteReferences(functionBlocks, resourceBlocks)
	return s.Service
}

type splitting struct {
	*Service
	names        *directory
	apis         map[string]*Block // by kind
	byAddress    map[string]*Block // the functions
	sharedGrants []*model.Value    // the provider's statements that links stand for
}

func (s *splitting) take(from section) []*Block {
	blocks, rests := from.split(s.written)
	s.Config = withAt(s.Config, from.rest(s.written, rests), from.key)
	return blocks
}

func (s *splitting) api(kind string) *Block {
	if s.apis[kind] == nil {
		s.apis[kind] = &Block{Type: catalog.APIBlock, Name: kind}
		s.Blocks = append(s.Blocks, s.apis[kind])
	}
	return s.apis[kind]
}

func (s *splitting) takeSettings() {
	for _, kind := range []string{HTTPAPI, RESTAPI} {
		if settings := s.Config.Get("provider", apis[kind].settings); len(settings.Entries()) > 0 {
			s.api(kind).Config, s.Config = settings, withAt(s.Config, nil, "provider", apis[kind].settings)
		}
	}
}

func (s *splitting) takeEvents(function *Block) {
	var kept []*model.Value
	for _, event := range function.Config.Get("events").Elements() {
		if l := s.trigger(event); l != nil {
			function.Links = append(function.Links, l)
		} else {
			kept = append(kept, event)
		}
	}
	if len(function.Links) > 0 {
		function.Config = withAt(function.Config, listOf(kept), "events")
	}
}

// trigger returns the link that stands for an event, or nil if none can.
func (s *splitting) trigger(event *model.Value) *Link {
	name, keys := longForm(event)
	l := &Link{Type: catalog.TriggeredBy, Config: keys, event: event}
	switch {
	case keys == nil:
		return nil
	case name == "schedule":
		l.Target, l.Config = &Block{Type: catalog.ScheduleBlock, Config: keys}, nil
		s.Blocks = append(s.Blocks, l.Target)
	case name == apis[HTTPAPI].event:
		l.Target = s.api(HTTPAPI)
	case name == apis[RESTAPI].event:
		l.Target = s.api(RESTAPI)
	default:
		if l.Target = s.names.sender(name, keys); l.Target == nil {
			return nil
		}
		l.Config = without(keys, pointerTo(l.Target).Keys()...)
	}
	return l
}

// takeAccess makes links of the variables that hold the address of a block which the function's role may use.
func (s *splitting) takeAccess(function *Block) {
	statements, grants := statementsOf(s.written.Get("provider")).Elements(), &s.sharedGrants
	var ownGrants []*model.Value
	if own := statementsOf(function.Config); own != nil {
		statements, grants = own.Elements(), &ownGrants
	}
	hasOtherRole := function.Config.Get("role") != nil || s.written.Get("provider", "role") != nil
	var linked []*Block
	for _, variable := range function.Config.Get("environment").Entries() {
		target := s.names.byID[variable.Value.Get(ref).Literal()]
		if variable.Value.Is(model.String) {
			target = s.byAddress[variable.Value.Text]
		}
		if target == nil || hasOtherRole || variable.Name == "" || !CanAccess(target) || slices.Contains(linked, target) ||
			!variable.Value.Equal(addressOf(target)) || reaches(target, function) {
			continue
		}
		if links := s.accessTo(target, statements, grants); len(links) > 0 {
			for _, l := range links {
				l.Variable = variable.Name
			}
			linked, function.Links = append(linked, target), append(function.Links, links...)
			function.Config = withAt(function.Config, nil, "environment", variable.Name)
		}
	}
	function.Config = withoutStatements(function.Config, ownGrants)
}

var writingAction = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(\w+:(Put|Update|Delete(Item|Object)|BatchWrite|Send|Publish)\w*\*?|(\w+:)?\*)"`)
})

// accessTo returns the links for what some statements allow on a block. A statement that is just what a link
// writes is added to grants, as the link now stands for it. Any other stays the user's own.
func (s *splitting) accessTo(target *Block, statements []*model.Value, grants *[]*model.Value) (links []*Link) {
	for _, linkType := range []string{catalog.Writes, catalog.Reads} {
		generated := statement(linkType, target)
		if i := slices.IndexFunc(statements, generated.Equal); i >= 0 && !slices.ContainsFunc(statements[i+1:], generated.Equal) {
			links, *grants = append(links, &Link{Type: linkType, Target: target, Grants: true}), append(*grants, statements[i])
		}
		if target.Is(catalog.FunctionBlock) { // which is only ever called
			return links
		}
	}
	for _, own := range statements {
		if len(links) > 0 && links[0].Grants || own.Get("Effect").Literal() != "Allow" || !slices.Contains(s.names.meant(own.Get("Resource")), target) {
			continue
		}
		if links = []*Link{{Type: catalog.Reads, Target: target}}; writingAction().MatchString(own.Get("Action").String()) {
			links[0].Type = catalog.Writes
			break
		}
	}
	return links
}

// withoutStatements takes some statements from the holder at a path of v.
func withoutStatements(v *model.Value, taken []*model.Value, holder ...string) *model.Value {
	if len(taken) == 0 {
		return v
	}
	path := append(holder, statementsPath(v.Get(holder...))...)
	kept := slices.DeleteFunc(slices.Clone(v.Get(path...).Items), func(s *model.Value) bool { return slices.Contains(taken, s) })
	return withAt(v, listOf(kept), path...)
}

// mostSharedLinks bounds the links for the variables that all functions share, which would otherwise bury the picture.
const mostSharedLinks = 24

// noteReferences adds a link for each resource that a block's Config names.
func (s *splitting) noteReferences(functionBlocks, resourceBlocks []*Block) {
	shared := s.names.meant(s.Config.Get("provider", "environment"))
	if len(shared)*len(functionBlocks) > mostSharedLinks {
		shared = nil
	}
	for _, b := range slices.Concat(functionBlocks, resourceBlocks) {
		targets := s.names.mentioned(b.Config)
		if !b.IsResource() {
			targets = appendNew(targets, s.names.byID[b.Config.Get("role").Literal()])
			targets = appendNew(targets, slices.Concat(s.names.meant(b.Config.Get("environment")), shared)...)
		}
		for _, target := range targets {
			if !slices.ContainsFunc(b.Links, func(l *Link) bool { return l.Target == target }) && !reaches(target, b) {
				b.Links = append(b.Links, &Link{Type: catalog.RefersTo, Target: target})
			}
		}
	}
}

// reaches reports whether links lead from one block to another. A blueprint's links may not make a loop.
func reaches(from, to *Block) bool {
	seen := map[*Block]bool{from: true}
	for queue := []*Block{from}; len(queue) > 0; queue = queue[1:] {
		for _, l := range queue[0].Links {
			if !seen[l.Target] {
				seen[l.Target], queue = true, append(queue, l.Target)
			}
		}
	}
	return seen[to]
}
