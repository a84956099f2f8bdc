package catalog

import "strings"

// The names of built-in catalogs. That of a plugin is also its package name.
const (
	CloudifyTypes    = "cloudify-types"
	ServerlessBlocks = "toscanvas-serverless"
	TerragruntBlocks = "toscanvas-terragrunt"
	ServerlessPlugin = "cloudify-serverless-plugin"
	TerragruntPlugin = "cloudify-terragrunt-plugin"
	UtilitiesPlugin  = "cloudify-utilities-plugin"
	AlienNormative   = "alien-normative"
	SimpleProfile2   = "tosca-2.0"
	ETSICommon       = "etsi-nfv-common"
)

// The types, and the one interface, that have a meaning beyond what their catalog declares.
const (
	CloudifyRoot    = "cloudify.nodes.Root"
	CloudifyCompute = "cloudify.nodes.Compute"
	DependsOn       = "cloudify.relationships.depends_on"
	ConnectedTo     = "cloudify.relationships.connected_to"
	ContainedIn     = "cloudify.relationships.contained_in"
	ScalingPolicy   = "cloudify.policies.scaling"
	Lifecycle       = "cloudify.interfaces.lifecycle"

	ServerlessService = "cloudify.nodes.serverless.Service"
	ServerlessBinary  = "cloudify.nodes.serverless.Binary"
	TerragruntStack   = "cloudify.nodes.terragrunt.Stack"
	TerragruntBinary  = "cloudify.nodes.terragrunt"
	TerraformBinary   = "cloudify.nodes.terraform"
	RSAKey            = "cloudify.nodes.keys.RSAKey"
	RESTRequests      = "cloudify.nodes.rest.Requests"
	RawTerminal       = "cloudify.nodes.terminal.Raw"
	ResourceList      = "cloudify.nodes.resources.List"

	DockerApp         = "tosca.dcae.nodes.dockerApp"
	CDAPApp           = "tosca.dcae.nodes.cdapApp"
	PublishEvents     = "dcae.relationships.publish_events"
	PublishFiles      = "dcae.relationships.publish_files"
	SubscribeToEvents = "dcae.relationships.subscribe_to_events"
	SubscribeToFiles  = "dcae.relationships.subscribe_to_files"
)

// The types of the catalog [ServerlessBlocks].
const (
	ServiceBlock  = "toscanvas.serverless.Service"
	FunctionBlock = "toscanvas.serverless.Function"
	APIBlock      = "toscanvas.serverless.Api"
	ScheduleBlock = "toscanvas.serverless.Schedule"
	ResourceBlock = "toscanvas.serverless.Resource"
	TableBlock    = "toscanvas.serverless.Table"
	QueueBlock    = "toscanvas.serverless.Queue"
	TopicBlock    = "toscanvas.serverless.Topic"
	BucketBlock   = "toscanvas.serverless.Bucket"
	StreamBlock   = "toscanvas.serverless.Stream"

	TriggeredBy = "toscanvas.serverless.triggered_by"
	Reads       = "toscanvas.serverless.reads"
	Writes      = "toscanvas.serverless.writes"
	RefersTo    = "toscanvas.serverless.refers_to"
)

// The types of the catalog [TerragruntBlocks].
const (
	TerragruntRoot   = "toscanvas.terragrunt.Root"
	TerragruntFolder = "toscanvas.terragrunt.Folder"
	TerragruntUnit   = "toscanvas.terragrunt.Unit"
)

// BasicRelationships returns the types from one of which a relationship must derive for Cloudify to deploy it.
func BasicRelationships() []string { return []string{DependsOn, ConnectedTo, ContainedIn} }

// IsServiceName reports whether the serverless CLI takes name for a service: a letter, then one or more letters, digits and dashes.
func IsServiceName(name string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	return len(name) > 1 && strings.Contains(letters, name[:1]) && strings.Trim(name, letters+"0123456789-") == ""
}
