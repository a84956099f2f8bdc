package code

import "github.com/toscanvas/toscanvas/dsl/diag"

// What orchestrators accept, but plugins refuse at run time or people regret.
var (
	LiteralSecret        = define(diag.LiteralSecret, "A credential is written into the blueprint instead of being read from the secret store.")
	UndeclaredDependency = define("undeclared-dependency", "A node reads another's run-time attribute without depending on it.")
	PropertyLoop         = define("property-loop", "Properties read each other in a loop, which fails when a deployment is created.")
	UndeployableLink     = define("undeployable-relationship", "A relationship passes Cloudify's parser, but fails when a deployment is created.")
	MisspeltFunction     = define("misspelt-function", "A map's only key is nearly the name of a function, so it is passed on as data and never called.")
	DeprecatedType       = define("deprecated-type", "A node type or relationship has a successor, and a later version of its plugin may drop it.")
	DeprecatedProperty   = define("deprecated-property", "A Compute node sets install_agent or cloudify_agent, which agent_config has replaced.")
	MissingResource      = define("missing-resource", "A handler, template, module or blueprint that a node needs is not among the blueprint's files.")

	MissingLink   = define("missing-link", "A node lacks a link that its plugin looks for.")
	ReversedLink  = define("reversed-link", "A link leads from a node to one that needs it, so the two are created in the wrong order.")
	MissingField  = define("missing-field", "A new resource lacks a value that its plugin or cloud demands.")
	InvalidFormat = define("invalid-format", "A value does not have the form that its plugin or cloud demands.")

	UnknownComponentInput      = define("unknown-component-input", "A component gives an input that its blueprint does not have.")
	MissingComponentInput      = define("missing-component-input", "A component gives no value for an input that its blueprint requires.")
	InvalidComponentInput      = define("invalid-component-input", "A component gives a value that does not fit the type or the constraints of its blueprint's input.")
	UnknownComponentCapability = define("unknown-component-capability", "A function reads a capability that a component's blueprint does not have.")
	InvalidComponent           = define("invalid-component", "The blueprint of a component has errors, or its archive cannot be unpacked.")
	ComponentCycle             = define("component-cycle", "A blueprint is deployed by one of its own components, at some depth.")
	StaleArchive               = define("stale-archive", "The archive of a component's blueprint differs from the folder of the same name.")

	MissingExecutable  = define("missing-executable", "A serverless service has no executable to run.")
	InvalidExecutable  = define("invalid-executable", "A serverless node's executable_path and use_external_resource disagree.")
	InvalidServiceName = define("invalid-service-name", "The serverless CLI refuses the name of a service.")
	InvalidFunction    = define("invalid-function", "A serverless function lacks its name, handler or path, or its handler is not in its file.")
	DuplicateFunction  = define("duplicate-function", "Two serverless functions have one name, or two of their files have one base name.")
	DuplicateEntry     = define("duplicate-entry", "Two functions or resources of a drawn service would have one name in serverless.yml, or two links the same route.")
	UnknownSetting     = define("unknown-setting", "The config of a Serverless block has a key that the framework does not know.")
	InvalidSetting     = define("invalid-setting", "The config of a Serverless block has a schedule, number or route that cannot be deployed.")
	UnknownResource    = define("unknown-resource", "A Ref, Fn::GetAtt, Fn::Sub or DependsOn names a resource that its service does not have.")
	UnsupportedCloud   = define("unsupported-provider", "The serverless CLI needs an extra plugin for any provider but aws.")
	SecondInstallation = define("second-installation", "A node is related to two installations of the tool that it runs.")
	InvalidSource      = define("invalid-source", "A Terragrunt stack's source_path leaves its source.")
	MissingMock        = define("missing-mock", "A Terragrunt unit reads an output whose type is not known, so a plan before the first apply may fail.")
	DuplicateFolder    = define("duplicate-folder", "Two folders or two units of a Terragrunt repository would have one path.")
	InvalidKeySetup    = define("invalid-key-setup", "An RSAKey's settings make its creation fail, or are ignored.")
	InvalidUtility     = define("invalid-utility-setup", "A node of the utilities plugin has a setting that makes its operation fail.")

	PlacementConflict = define("placement-conflict", "An Affinity and an AntiAffinity policy ask for opposite things of the same nodes.")
	AbstractType      = define("abstract-type", "A policy's type is abstract, so the location has to supply a concrete one.")
)
