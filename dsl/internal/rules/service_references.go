package rules

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/serverless"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// logicalIDs are those that a service's template has.
type logicalIDs struct {
	stated model.Table[bool]
	// isComplete is false if a plugin, a transform or a part that is not drawn may add more.
	isComplete bool
}

// madeByTheCLI matches the ids of the resources that the CLI adds, other than the functions themselves.
var madeByTheCLI = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(ApiGateway|HttpApi|IamRole|ServerlessDeployment|Websockets|S3Bucket|SNSTopic|CognitoUserPool|CloudFront|Custom(Dash|Api))|` +
		`.(Lambda(Layer|Permission|Version|Alias|FunctionUrl|EvConf)|LogGroup|Events?(Rule|SourceMapping|Bridge)|SchedulerSchedule|SnsSubscription|IamRoleLambda|` +
		`Alb(Target|Listener|Multi)|ApiGatewayAuthorizer|Websockets|IotTopicRule|LogsSubscriptionFilter|Custom(S3|Cognito|EventBridge))`)
})

func (s *drawnService) logicalIDs() *logicalIDs {
	ids := &logicalIDs{isComplete: s.hasOnlyPlainPlugins() && s.config.Get("functions").IsNull()}
	for _, node := range s.all(catalog.ResourceBlock) {
		ids.stated.Set(serverless.NameOf(node, node.Name), true)
		ids.isComplete = ids.isComplete && !isVariable(node.Properties.Get("name"))
	}
	for _, node := range s.all(catalog.FunctionBlock) {
		ids.stated.Set(catalog.FunctionIDPrefix(serverless.NameOf(node, node.Name))+"LambdaFunction", true)
	}
	rest := s.config.Get("resources")
	for _, item := range append([]*model.Value{rest}, rest.Elements()...) {
		for _, section := range []*model.Value{item.Get("Resources"), item.Get("Parameters")} {
			for _, id := range section.Keys() {
				ids.stated.Set(id, true)
			}
			ids.isComplete = ids.isComplete && !isVariable(section)
		}
		ids.isComplete = ids.isComplete && !isVariable(item) && item.Get("Transform") == nil && item.Get("Resources", "Fn::Transform") == nil
	}
	return ids
}

func (s *drawnService) checkMentions(config property, ids *logicalIDs) {
	template := config.Value
	if template == s.config { // other keys, such as custom, need not end up in this template
		template = model.NewList(template.Get("provider"), template.Get("resources"))
	}
	catalog.Mentions(template, func(id string, where *model.Value, offset int) {
		if ids.stated.Has(id) || madeByTheCLI().MatchString(id) || !where.Span().InProject() || !ids.isComplete && slipFor(id, ids.stated.Names()) == "" {
			return
		}
		d := s.Warnf(code.UnknownResource, where.Span(), "the service has no resource %q", id).WithHint("add it, or correct the name")
		if suggest.Offer(d, id, ids.stated.Names(), ""); d.Suggestion != "" {
			d.Suggestion = where.Text[:offset] + d.Suggestion + where.Text[offset+len(id):]
		}
	})
}

// codeFiles gives the runtimes that run source code the endings that make a file of a handler's stem.
var codeFiles = map[string][]string{
	"nodejs": {".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".jsx", ".tsx", "/index.js", "/index.ts", "/package.json"},
	"python": {".py", "/__init__.py"},
	"ruby":   {".rb"},
}

// builtFolders hold code that is there only after a build or an installation.
var builtFolders = []string{"dist", "build", ".build", "out", "target", "lib", "bin", "node_modules", "vendor"}

func (s *drawnService) checkHandler(config property) {
	handler, folder := config.at("handler"), s.node.Properties.Get("source")
	inherited := func(keys ...string) *model.Value {
		return cmp.Or(config.Get(keys...), s.config.Get("provider").Get(keys...), s.config.Get(keys...))
	}
	endings := codeFiles[strings.TrimRight(cmp.Or(inherited("runtime").Literal(), "nodejs"), "0123456789.x")]
	comesFromElsewhere := inherited("package", "artifact") != nil || inherited("layers") != nil || config.Get("module") != nil || !s.hasOnlyPlainPlugins()
	if handler.Literal() == "" || isVariable(handler.Value) || endings == nil || comesFromElsewhere {
		return
	}
	has := func(name string) bool { return s.HasResource(path.Join(folder.Literal(), name), handler.Span()) }
	dir, base := path.Split(path.Clean(handler.Text))
	if folder.Literal() == "" || !has(".") || strings.HasPrefix(dir, "..") || path.IsAbs(dir) ||
		!has(dir) && slices.ContainsFunc(strings.Split(dir, "/"), func(part string) bool { return slices.Contains(builtFolders, part) }) {
		return
	}
	words := strings.Split(base, ".")
	if len(words) == 1 {
		s.warn(code.InvalidFunction, handler, "the handler %q names no function", handler.Text).WithHint("write it as <file without its extension>.<function>")
		return
	}
	for end := 1; end < len(words); end++ {
		for _, separator := range []string{".", "/"} { // Python may write a package with dots
			if slices.ContainsFunc(endings, func(ending string) bool { return has(dir + strings.Join(words[:end], separator) + ending) }) {
				return
			}
		}
	}
	file := path.Join(folder.Text, dir+strings.Join(words[:len(words)-1], ".")+endings[0])
	s.warn(code.MissingResource, handler, "the handler %q has no file", handler.Text).About(file).
		WithHint("add " + file + ", or correct the handler, whose path starts at the service's source")
}
