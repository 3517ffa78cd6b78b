// Bombgrid is a Discord and Slack bot for people who are learning bipartite matching.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/bombgrid/bombgrid/adapters/cli"
)

// version is set by the release build.
var version string

func main() {
	os.Exit(cli.Run(cli.Process{
		Args: os.Args[1:], Environ: os.Environ(), Version: version,
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		UntilStopped: untilStopped,
	}))
}

func untilStopped() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
