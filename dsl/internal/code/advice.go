package code

// What orchestrators accept, but plugins refuse at run time or people regret.
var (
	LiteralSecret        = define("literal-secret", "A credential is written into the blueprint instead of being read from the secret store.")
	MissingExecutable    = define("missing-executable", "A serverless service has no executable to run.")
	UndeclaredDependency = define("undeclared-dependency", "A node reads another's run-time attribute without depending on it.")
)
