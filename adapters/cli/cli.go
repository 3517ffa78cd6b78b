// Package cli is the command line.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"github.com/bombgrid/bombgrid/config"
)

const (
	envFile = ".env"
	// nextVersion is what a build that is not a release calls itself.
	nextVersion = "0.1.0"
)

// Process is what the program is run with.
type Process struct {
	Args, Environ  []string
	Version        string // "" for a build that is not a release
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// UntilStopped gives a context that ends when the process is asked to stop. Commands
	// with nothing to finish do not call it, and so Ctrl-C ends them at once.
	UntilStopped func() (context.Context, context.CancelFunc)
}

type commands struct {
	Auto     autoCmd     `cmd:"" default:"1" hidden:""`
	Serve    serveCmd    `cmd:"" help:"Connect to every platform that has its tokens."`
	Chat     chatCmd     `cmd:"" help:"Talk to the bot in this terminal."`
	Solving  solveAlone  `embed:""`
	Match    matchCmd    `cmd:"" help:"Match people to options, from a list, a form, a workbook or a matrix."`
	Formats  formatsCmd  `cmd:"" help:"List the formats, with their judges' problem numbers."`
	Random   randomCmd   `cmd:"" help:"Print a board as judge input."`
	Tests    testsCmd    `cmd:"" help:"Write a test set: 01.in, 01.out, ..."`
	Judge    judgeCmd    `cmd:"" help:"Run your own program on a test set and find its bug."`
	Setup    setupCmd    `cmd:"" help:"Set up Discord or Slack, step by step."`
	Doctor   doctorCmd   `cmd:"" help:"Check the settings, the database and the tokens."`
	Backup   backupCmd   `cmd:"" help:"Write the database to a new SQLite file, while the bot runs."`
	Restore  restoreCmd  `cmd:"" help:"Set the present data aside, and put a backup in its place."`
	CopyData copyDataCmd `cmd:"" help:"Copy everything in DATABASE_URL into an empty database."`
	Invite   inviteCmd   `cmd:"" help:"Print the link that adds the bot to a Discord server."`
	Manifest manifestCmd `cmd:"" help:"Print the Slack app's manifest."`
	Health   healthCmd   `cmd:"" help:"Ask a running bot whether it is ready."`
	Version  versionCmd  `cmd:"" help:"Print the version."`
}

// solveAlone is the command that scripts run many times over. Reflecting on the others would take longer than a small job.
type solveAlone struct {
	Solve solveCmd `cmd:"" help:"Print the most bombs for each board, or another problem's answer."`
}

// errReported fails a command that has said why already.
var errReported = errors.New("failed")

// Run runs the command line and gives the exit status.
func Run(p Process) int {
	var grammar any = &commands{}
	if len(p.Args) > 0 && p.Args[0] == "solve" {
		grammar = &solveAlone{}
	}
	helped := false
	parser := kong.Must(grammar, kong.Name("bombgrid"), kong.Writers(p.Stdout, p.Stderr), kong.Exit(func(int) { helped = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Description("A Discord and Slack bot for learning bipartite matching. With no command it serves if a token is set, and otherwise chats here."))
	command, err := parser.Parse(p.Args)
	if helped {
		return 0
	}
	if err != nil {
		p.note("%s (see bombgrid --help)", hidePasswords(err.Error(), p.Args))
		return 2
	}
	// A command that takes the settings does not run if they have a mistake.
	var mistakes error // without the name of a type, which kong puts before them
	_ = command.BindToProvider(func() (s config.Settings, _ error) {
		s, mistakes = p.settings()
		return s, mistakes
	})
	if err := command.Run(&p); err != nil {
		if !errors.Is(err, errReported) {
			p.note("%v", cmp.Or(mistakes, err))
		}
		return 1
	}
	return 0
}

// hidePasswords strikes a misplaced database URL out of a complaint about the arguments.
func hidePasswords(complaint string, args []string) string {
	mayHoldPassword := regexp.MustCompile(`(?i):.*@|password\s*=`)
	for _, arg := range args {
		if mayHoldPassword.MatchString(arg) {
			complaint = strings.NewReplacer(strconv.Quote(arg), "[secret]", arg, "[secret]").Replace(complaint)
		}
	}
	return complaint
}

func (p *Process) note(format string, args ...any) {
	for line := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		fmt.Fprintln(p.Stderr, "bombgrid:", line)
	}
}

func (p *Process) settings() (config.Settings, error) { return config.Load(p.Environ, envFile) }

func (p *Process) language() (string, error) { return config.TerminalLanguage(p.Environ, envFile) }

// database tells what the settings' database is called, and what is amiss with it.
func database(settings config.Settings) (config.Database, error) {
	if settings.Database == "" {
		return config.Database{}, errors.New("this user has no configuration folder for the database: set DATABASE_URL to a file's path")
	}
	d, err := config.ParseDatabase(settings.Database)
	if err != nil {
		return d, errors.New("it is not opened until DATABASE_URL is mended") // Load has said how
	}
	return d, nil
}

// keyboard gives the descriptor of standard input, if a person types there.
func (p *Process) keyboard() (fd int, ok bool) {
	file, ok := p.Stdin.(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

type versionCmd struct{}

func (versionCmd) Run(p *Process) error {
	_, err := fmt.Fprintln(p.Stdout, "bombgrid", p.version())
	return err
}

func (p *Process) version() string {
	if p.Version != "" {
		return p.Version
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s-dev+%.12s", nextVersion, setting.Value)
			}
		}
	}
	return nextVersion + "-dev"
}
