// Command caravan plays Forbidden Desert and The Quacks of Quedlinburg in a terminal.
package main

import (
	"os"

	"caravan/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
