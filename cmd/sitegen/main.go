// Command sitegen builds the static site into web/dist. Run it from the top of the repository.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/toscanvas/toscanvas/web/site"
)

func main() {
	if err := site.Build(context.Background(), ".", "web/dist"); err != nil {
		fmt.Fprintln(os.Stderr, "sitegen:", err)
		os.Exit(1)
	}
}
