package bot

import (
	"slices"

	"github.com/bombgrid/bombgrid/solver/notation"
)

// Command is one thing that can follow "/bombgrid".
type Command struct {
	Name    string // one word, or two for a command in a group, such as "practice start"
	Summary string // at most 100 characters
	Options []Option
}

// Option is one named value of a Command. None is required: a command that lacks
// one opens a form or says what to add.
type Option struct {
	Name    string
	Summary string // at most 100 characters
	Kind    OptionKind
	Choices []string // if set, the only values that it takes
}

// OptionKind is the type of an Option.
type OptionKind uint8

// The types of option.
const (
	TextOption OptionKind = iota
	IntegerOption
	FileOption
)

// Commands lists the commands that people can type, in the order of the help.
func Commands() []Command {
	var list []Command
	for _, c := range commandTable() {
		if c.Summary != "" {
			list = append(list, c.Command)
		}
	}
	return list
}

// command is a row of the table. One with no Summary is reached by buttons alone.
type command struct {
	Command
	delivery Delivery
	secret   bool // its reply must never be public
	leaders  bool // for admins and the people whom they name
	rerun    bool // editing the message runs it again
	// stateless is set if it is answered without the database.
	stateless bool
	// rest is the option that takes whatever text no other option does.
	rest string
	// keys are further options, which only buttons and forms carry.
	keys []string
	// bare names the option that a word stands for when it is typed without its key.
	bare func(word string) string
	// prepare checks what it can before the acknowledgement. It returns the slow half
	// of the command, unless it has called answerNow.
	prepare func(*call) (work, error)
}

func findCommand(name string) *command {
	table := commandTable()
	if i := slices.IndexFunc(table, func(c command) bool { return c.Name == name }); i >= 0 {
		return &table[i]
	}
	return nil
}

var (
	levelOption = Option{Name: "level", Summary: "How hard the boards are", Choices: []string{"easy", "medium", "hard"}}
	seedOption  = Option{Name: "seed", Summary: "The same number gives the same boards again", Kind: IntegerOption}
)

func commandTable() []command {
	boards := boardCommands()
	for i := range boards {
		boards[i].stateless = true
	}
	return slices.Concat(boards, practiceCommands(), groupCommands())
}

func boardCommands() []command {
	var formats []string
	for _, f := range notation.Formats() {
		formats = append(formats, f.Name)
	}
	board := []Option{
		{Name: "board", Summary: "The board's rows, or a board id"},
		{Name: "file", Summary: "A text file with the board", Kind: FileOption},
		{Name: "format", Summary: "The judge problem whose symbols the board uses", Choices: formats},
	}
	view := []string{"kept", "page", "step", "by"}
	return []command{{
		Command: Command{"solve", "The most bombs on a board, with a grid and a picture", board},
		rerun:   true, rest: "board", keys: []string{"kept"}, prepare: prepareSolve,
	}, {
		Command: Command{"check", "Judge a placement, and show how to better it",
			append(slices.Clone(board), Option{Name: "cells", Summary: "Where the bombs are, such as a1 c2, unless the board has Bs"})},
		rerun: true, rest: "board", keys: []string{"kept"}, prepare: prepareCheck,
	}, {
		Command:  Command{"explain", "Segments, graph, steps and proof for a board", board},
		delivery: View, secret: true, rerun: true, rest: "board", keys: view, prepare: prepareExplain,
	}, {
		Command: Command{"random", "A board to try, unsolved",
			[]Option{levelOption, {Name: "size", Summary: "Rows by columns, from 4x4 to 50x50"}, seedOption}},
		rerun: true, bare: bareRandom, prepare: prepareRandom,
	}, {
		Command: Command{"tests", "A pack of tests for your own program", []Option{seedOption}},
		rest:    "seed", prepare: prepareTests,
	}, {
		Command: Command{"judge", "Find the bug in your program from its answers to a pack", []Option{
			{Name: "seed", Summary: "The pack's number, if the answers do not name it", Kind: IntegerOption},
			{Name: "answers", Summary: "The text of answers.txt"},
			{Name: "file", Summary: "The answers.txt that the pack's script wrote", Kind: FileOption}}},
		delivery: Private, rerun: true, rest: "answers", prepare: prepareJudge,
	}, {
		Command: Command{Name: "reveal"}, delivery: Private, keys: []string{"kept"}, prepare: prepareReveal,
	}, {
		Command: Command{Name: "show"}, keys: view, prepare: prepareShow,
	}}
}

func practiceCommands() []command {
	return []command{{
		Command: Command{"practice start", "Start a practice session in this channel", []Option{
			{Name: "rounds", Summary: "How many rounds, from 1 to 20 (default 5)", Kind: IntegerOption},
			levelOption,
			{Name: "time", Summary: "The time for each round, from 10s to 24h, such as 2m"},
			{Name: "kind", Summary: "What the rounds ask for", Choices: []string{"place", "improve", "cover", "code", "mixed"}},
			{Name: "pace", Summary: "With manual, each round waits for Next", Choices: []string{"auto", "manual"}},
			{Name: "file", Summary: "Your own boards, in a text file", Kind: FileOption}}},
		delivery: Private, keys: []string{"boards"}, bare: bareStart, prepare: prepareStart,
	}, {
		Command:  Command{"practice next", "Close the open round, or begin the next", nil},
		delivery: Private, keys: []string{"round", "begin"}, prepare: prepareNext,
	}, {
		Command:  Command{"practice extend", "Give the open round more time", []Option{{Name: "time", Summary: "How much more, such as 30s (default 1m)"}}},
		delivery: Private, rest: "time", keys: []string{"round"}, prepare: prepareExtend,
	}, {
		Command:  Command{"practice stop", "End the session", nil},
		delivery: Private, prepare: prepareStop,
	}, {
		Command:  Command{"practice status", "Where the session and the daily board stand", nil},
		delivery: Private, prepare: later((*call).status),
	}, {
		Command:  Command{"answer", "Answer the open round or the daily board, privately", []Option{{Name: "cells", Summary: "Cells (a1 c2), segments (a1h c2v) or counts, as the round asks"}}},
		delivery: Private, secret: true, rerun: true, rest: "cells", keys: []string{"round", "add", "drop", "among", "do"}, prepare: prepareAnswer,
	}, {
		Command:  Command{"hint", "The next useful move, privately, for 20 points", nil},
		delivery: Private, secret: true, keys: []string{"round", "had"}, prepare: prepareHint,
	}, {
		Command: Command{"daily set", "Post a board in this channel each day", []Option{
			{Name: "at", Summary: "The time of day, such as 18:00 or 6pm"},
			{Name: "zone", Summary: "The time zone, such as Europe/Berlin or New York"},
			{Name: "days", Summary: "Such as weekdays or mon,wed,fri (default: every day)"},
			levelOption}},
		delivery: Private, leaders: true, bare: bareDaily, prepare: prepareDailySet,
	}, {
		Command:  Command{"daily off", "Stop this channel's daily board", nil},
		delivery: Private, leaders: true, prepare: later((*call).dailyOff),
	}}
}

func groupCommands() []command {
	confirm := []string{"confirm"}
	return []command{{
		Command: Command{"leaderboard", "The standings", []Option{{Name: "period", Summary: "Which rounds count (default: term)", Choices: []string{"week", "term", "all"}}}},
		rerun:   true, prepare: later((*call).leaderboard),
	}, {
		Command:  Command{"stats", "Your results, your streak and boards to try again", nil},
		delivery: Private, secret: true, prepare: later((*call).stats),
	}, {
		Command:  Command{"export", "All results as a CSV file", nil},
		delivery: Private, leaders: true, prepare: prepareExport,
	}, {
		Command:  Command{"reset", "Start a new term; the history stays", nil},
		delivery: Private, leaders: true, keys: confirm, prepare: later((*call).reset),
	}, {
		Command:  Command{"forget", "Erase what is stored about you", nil},
		delivery: Private, secret: true, keys: confirm, prepare: later((*call).forget),
	}, {
		Command: Command{"settings", "How the bot behaves here", []Option{
			{Name: "auto", Summary: "Unasked answers in this channel", Choices: []string{"on", "off", "reveal"}},
			{Name: "leaders", Summary: "Everyone who leads beside the admins, as @mentions, or none"}}},
		delivery: Private, leaders: true, bare: bareSettings, prepare: prepareSettings,
	}, {
		Command:  Command{"help", "What the bot does, with an example to copy", nil},
		delivery: Private, rest: "topic", prepare: prepareHelp,
	}}
}
