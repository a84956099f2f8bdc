package serverlessyml

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// stores are the common types of resource that hold data. CloudFormation knows a resource by its key, so a new key starts empty.
var stores = []string{
	"AWS::DynamoDB::Table", "AWS::DynamoDB::GlobalTable", "AWS::S3::Bucket", "AWS::SQS::Queue", "AWS::Kinesis::Stream", "AWS::Cognito::UserPool",
	"AWS::RDS::DBInstance", "AWS::RDS::DBCluster", "AWS::EFS::FileSystem", "AWS::OpenSearchService::Domain", "AWS::Elasticsearch::Domain",
}

// Leftovers says where the files still name a function or resource that earlier ones had, and that is gone or renamed.
// It also looks into the parts that stay as written, which no blueprint has, and names the stores whose data would be left behind.
func (f *Files) Leftovers(earlier *Files) (messages []string) {
	if f == earlier || earlier.Value == nil {
		return nil
	}
	everything := sync.OnceValue(f.withAllParts)
	for _, kind := range []struct {
		section
		block, noun string
	}{{functions, catalog.FunctionBlock, "function"}, {resources, catalog.ResourceBlock, "resource"}} {
		olds, _ := kind.split(earlier.Value)
		news, _ := kind.split(f.Value)
		for _, old := range olds {
			if slices.ContainsFunc(news, func(b *Block) bool { return b.Name == old.Name }) {
				continue
			}
			if slices.Contains(stores, old.written.Get("Type").Literal()) {
				messages = append(messages, fmt.Sprintf("if the resource %s is deployed, the next deploy takes it and its data out of the service; to rename only its node, set that node's property \"name\" to %[1]s", old.Name))
			}
			uses := slices.Collect(maps.Keys(catalog.UsesOf(kind.block, old.Name, old.Name, everything()...)))
			if kind.block == catalog.FunctionBlock {
				uses = append(uses, f.additionsTo(old.Name)...)
			}
			if len(uses) > 0 {
				messages = append(messages, fmt.Sprintf("there is no %s %s any more, but it is still named at %s; correct or remove that", kind.noun, old.Name, f.lines(uses)))
			}
		}
	}
	return messages
}

// additionsTo returns the keys of the resources that only add to those which the CLI makes for a function.
func (f *Files) additionsTo(function string) (keys []*yamldoc.Node) {
	for _, item := range itemsOf(f.Value.Get(resources.key)) {
		for _, suffix := range []string{"LambdaFunction", "LogGroup"} {
			if key := item.Get(resources.inner...).Field(catalog.FunctionIDPrefix(function) + suffix).Key; key != nil {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

func (f *Files) lines(nodes []*yamldoc.Node) string {
	slices.SortFunc(nodes, func(a, b *yamldoc.Node) int {
		return cmp.Or(cmp.Compare(a.Span.Path(), b.Span.Path()), a.Span.Start-b.Span.Start)
	})
	var lines []string
	for _, n := range nodes {
		at, _ := n.Span.Range()
		lines = append(lines, fmt.Sprintf("%s:%d", strings.TrimPrefix(n.Span.Path(), f.folder+"/"), at.Line))
	}
	return strings.Join(slices.Compact(lines), ", ")
}

var anyFileVariable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`file\(\s*['"]?([^${}'"()]+?)['"]?\s*\)`) })

// withAllParts returns the meaning of the files, and that of each further YAML or JSON file which they name plainly.
func (f *Files) withAllParts() []*model.Value {
	values, scratch := []*model.Value{f.Value}, f.scratch()
	for i := 0; i < scratch.Documents.Len(); i++ { //nolint:intrange // reading a part adds to them
		for _, match := range anyFileVariable().FindAllStringSubmatch(scratch.Documents.Values()[i].File.Text, -1) {
			if name := path.Clean(match[1]); !scratch.Documents.Has(name) {
				if doc, err := scratch.readPart(name); err == nil {
					values = append(values, valueOf(doc.Root))
				}
			}
		}
	}
	return values
}
