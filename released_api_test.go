// Code generated from the API of commit f65d1ea, which must keep compiling. DO NOT EDIT.

package main_test

import (
	context "context"
	cli "github.com/bombgrid/bombgrid/adapters/cli"
	discord "github.com/bombgrid/bombgrid/adapters/discord"
	health "github.com/bombgrid/bombgrid/adapters/health"
	slack "github.com/bombgrid/bombgrid/adapters/slack"
	terminal "github.com/bombgrid/bombgrid/adapters/terminal"
	bot "github.com/bombgrid/bombgrid/bot"
	render "github.com/bombgrid/bombgrid/bot/render"
	config "github.com/bombgrid/bombgrid/config"
	solver "github.com/bombgrid/bombgrid/solver"
	generate "github.com/bombgrid/bombgrid/solver/generate"
	notation "github.com/bombgrid/bombgrid/solver/notation"
	io "io"
	iter "iter"
	slog "log/slog"
	rand "math/rand/v2"
	http "net/http"
	time "time"
)

func _() {
	_ = map[bool]int{false: 0, solver.Across == 0: 1}
	_ = map[bool]int{false: 0, solver.Always == 2: 1}
	_ = new(solver.Board)
	var _ func(p solver.Pos) solver.Cell = new(solver.Board).At
	var _ func() []byte = new(solver.Board).Cells
	var _ func() int = new(solver.Board).Cols
	var _ func(p solver.Pos) bool = new(solver.Board).Contains
	var _ func() int = new(solver.Board).Rows
	var _ func(p solver.Pos, dir solver.Dir) (solver.Segment, bool) = new(solver.Board).SegmentAt
	var _ func(dir solver.Dir) []solver.Segment = new(solver.Board).Segments
	var _ func() string = new(solver.Board).String
	_ = new(solver.Cell)
	var _ map[solver.Cell]bool
	var _ func(b *solver.Board, bombs []solver.Pos) *solver.Fault = solver.Check
	_ = map[bool]int{false: 0, solver.Clash == 4: 1}
	_ = new(solver.Class)
	var _ map[solver.Class]bool
	var _ func(col int) string = solver.ColumnName
	_ = new(solver.Dir)
	var _ map[solver.Dir]bool
	_ = map[bool]int{false: 0, solver.Down == 1: 1}
	_ = map[bool]int{false: 0, solver.Empty == 42: 1}
	_ = new(solver.Fault)
	var _ map[solver.Fault]bool
	var _ solver.FaultKind = (*new(solver.Fault)).Kind
	var _ solver.Pos = (*new(solver.Fault)).At
	var _ solver.Pos = (*new(solver.Fault)).Other
	var _ bool = (*new(solver.Fault)).ThroughSoft
	var _ func() string = new(solver.Fault).Error
	_ = new(solver.FaultKind)
	var _ map[solver.FaultKind]bool
	var _ func(rows ...string) (*solver.Board, error) = solver.FromRows
	_ = map[bool]int{false: 0, solver.Hard == 35: 1}
	var _ func(ctx context.Context, b *solver.Board, bombs []solver.Pos) ([]solver.Move, error) = solver.Improve
	_ = new(solver.Move)
	var _ map[solver.Move]bool
	var _ solver.Pos = (*new(solver.Move)).Add
	var _ solver.Pos = (*new(solver.Move)).Out
	var _ bool = (*new(solver.Move)).Pushes
	_ = map[bool]int{false: 0, solver.Never == 0: 1}
	var _ func(rows int, cols int, cells []byte) (*solver.Board, error) = solver.NewBoard
	_ = map[bool]int{false: 0, solver.OffBoard == 1: 1}
	_ = map[bool]int{false: 0, solver.OnStone == 2: 1}
	_ = new(solver.Pos)
	var _ map[solver.Pos]bool
	var _ int = (*new(solver.Pos)).Row
	var _ int = (*new(solver.Pos)).Col
	var _ func() string = new(solver.Pos).String
	_ = map[bool]int{false: 0, solver.Repeated == 3: 1}
	_ = new(solver.Segment)
	var _ map[solver.Segment]bool
	var _ solver.Dir = (*new(solver.Segment)).Dir
	var _ solver.Pos = (*new(solver.Segment)).Start
	var _ int = (*new(solver.Segment)).Length
	var _ func(i int) solver.Pos = new(solver.Segment).Cell
	var _ func(p solver.Pos) bool = new(solver.Segment).Contains
	var _ func() string = new(solver.Segment).String
	_ = map[bool]int{false: 0, solver.Soft == 120: 1}
	_ = new(solver.Solution)
	var _ func() []solver.Pos = new(solver.Solution).Bombs
	var _ func(ctx context.Context) ([]solver.Class, error) = new(solver.Solution).Classes
	var _ func() int = new(solver.Solution).Count
	var _ func(ctx context.Context) (_ []solver.Segment, _ error) = new(solver.Solution).Cover
	var _ func(ctx context.Context, b *solver.Board) (*solver.Solution, error) = solver.Solve
	_ = map[bool]int{false: 0, solver.Sometimes == 1: 1}
	_ = new(solver.Step)
	var _ solver.Segment = (*new(solver.Step)).Segment
	var _ bool = (*new(solver.Step)).Held
	var _ []solver.Pos = (*new(solver.Step)).Tried
	var _ []solver.Move = (*new(solver.Step)).Moves
	var _ []solver.Pos = (*new(solver.Step)).Bombs
	var _ func(b *solver.Board, start []solver.Pos) (iter.Seq[solver.Step], error) = solver.Steps
	var _ func(level generate.Level, rows int, cols int, seed int64) (*solver.Board, error) = generate.Board
	var _ func(level generate.Level, rows int, cols int, seed int64) (*solver.Board, error) = generate.CoverBoard
	var _ func(tests []generate.Test, got []generate.Outcome) []generate.Diagnosis = generate.Diagnose
	_ = new(generate.Diagnosis)
	var _ map[generate.Diagnosis]bool
	var _ string = (*new(generate.Diagnosis)).Name
	var _ string = (*new(generate.Diagnosis)).Advice
	_ = map[bool]int{false: 0, generate.Easy == 1: 1}
	var _ func(b *solver.Board) []solver.Pos = generate.FirstFit
	_ = map[bool]int{false: 0, generate.Hard == 3: 1}
	_ = new(generate.Level)
	var _ map[generate.Level]bool
	var _ func() int = new(generate.Level).Side
	var _ func() string = new(generate.Level).String
	_ = map[bool]int{false: 0, generate.Medium == 2: 1}
	_ = new(generate.Outcome)
	var _ map[generate.Outcome]bool
	var _ int = (*new(generate.Outcome)).Count
	var _ bool = (*new(generate.Outcome)).OK
	var _ func(seed int64) ([]generate.Test, error) = generate.Pack
	_ = map[bool]int{false: 0, generate.PackSize == 20: 1}
	var _ func(text string) (generate.Level, error) = generate.ParseLevel
	var _ func(text string) (rows int, cols int, err error) = generate.ParseSize
	var _ func(ctx context.Context, b *solver.Board) ([]solver.Pos, error) = generate.Stuck
	_ = new(generate.Test)
	var _ map[generate.Test]bool
	var _ *solver.Board = (*new(generate.Test)).Board
	var _ int = (*new(generate.Test)).Want
	_ = new(notation.AmbiguousError)
	var _ int = (*new(notation.AmbiguousError)).Board
	var _ []notation.Reading = (*new(notation.AmbiguousError)).Readings
	var _ func() string = new(notation.AmbiguousError).Error
	var _ func(text string) []string = notation.Blocks
	var _ func(text string) (rest string, cells string) = notation.CutCells
	var _ func(r io.Reader) io.Reader = notation.Decode
	var _ error = notation.ErrNoBoard
	var _ error = notation.ErrNotText
	_ = new(notation.Error)
	var _ map[notation.Error]bool
	var _ int = (*new(notation.Error)).Board
	var _ int = (*new(notation.Error)).Row
	var _ int = (*new(notation.Error)).Col
	var _ int = (*new(notation.Error)).Line
	var _ bool = (*new(notation.Error)).TooLarge
	var _ func() string = new(notation.Error).Error
	_ = new(notation.Format)
	var _ map[notation.Format]bool
	var _ string = (*new(notation.Format)).Name
	var _ string = (*new(notation.Format)).Title
	var _ bool = (*new(notation.Format)).Cover
	var _ func() string = new(notation.Format).Flag
	var _ func() string = new(notation.Format).Legend
	var _ func() string = new(notation.Format).Symbols
	var _ func(ctx context.Context, w io.Writer, number int, s *solver.Solution) error = new(notation.Format).WriteAnswer
	var _ func() []notation.Format = notation.Formats
	var _ func(b *solver.Board) string = notation.ID
	var _ func(text string) bool = notation.Meant
	var _ func(r io.Reader, o notation.Options) *notation.Reader = notation.NewReader
	_ = new(notation.Options)
	var _ map[notation.Options]bool
	var _ notation.Format = (*new(notation.Options)).Format
	var _ int = (*new(notation.Options)).MaxCells
	var _ int = (*new(notation.Options)).MaxBoards
	var _ func(text string, b *solver.Board) ([]solver.Pos, error) = notation.ParseCells
	var _ func(name string) (notation.Format, error) = notation.ParseFormat
	var _ func(id string) (*solver.Board, error) = notation.ParseID
	var _ func(text string, b *solver.Board) ([]solver.Segment, error) = notation.ParseSegments
	var _ func(symbols string) (notation.Format, error) = notation.ParseSymbols
	_ = new(notation.Puzzle)
	var _ *solver.Board = (*new(notation.Puzzle)).Board
	var _ []solver.Pos = (*new(notation.Puzzle)).Bombs
	var _ notation.Format = (*new(notation.Puzzle)).Format
	var _ string = (*new(notation.Puzzle)).Note
	_ = new(notation.Reader)
	var _ func() (notation.Puzzle, error) = new(notation.Reader).Next
	var _ func(ctx context.Context) (notation.Puzzle, error) = new(notation.Reader).NextContext
	_ = new(notation.Reading)
	var _ map[notation.Reading]bool
	var _ notation.Format = (*new(notation.Reading)).Format
	var _ int = (*new(notation.Reading)).Count
	var _ func(b *solver.Board) string = notation.Text
	var _ func(b *solver.Board, cover []solver.Segment) string = render.CoverGrid
	var _ func(s render.Scene) ([]byte, error) = render.Graph
	var _ func(b *solver.Board) bool = render.GraphFits
	var _ func(b *solver.Board, bombs []solver.Pos) string = render.Grid
	var _ func(b *solver.Board) int = render.GridSize
	var _ func(s render.Scene) ([]byte, error) = render.Picture
	_ = new(render.Scene)
	var _ *solver.Board = (*new(render.Scene)).Board
	var _ []solver.Pos = (*new(render.Scene)).Bombs
	var _ bool = (*new(render.Scene)).Blasts
	var _ []solver.Segment = (*new(render.Scene)).Cover
	var _ *solver.Fault = (*new(render.Scene)).Fault
	var _ []solver.Move = (*new(render.Scene)).Moves
	var _ *solver.Segment = (*new(render.Scene)).Focus
	var _ []solver.Pos = (*new(render.Scene)).Marks
	var _ []solver.Class = (*new(render.Scene)).Classes
	var _ func(b *solver.Board) ([]byte, error) = render.Segments
	var _ func(b *solver.Board) bool = render.SegmentsFit
	_ = new(bot.Attachment)
	var _ string = (*new(bot.Attachment)).Name
	var _ []byte = (*new(bot.Attachment)).Data
	_ = map[bool]int{false: 0, bot.Bold == 1: 1}
	_ = new(bot.Bot)
	var _ func(platform string, p bot.Poster) = new(bot.Bot).Attach
	var _ func(ctx context.Context, p bot.Plan, edited time.Time) (earlier string, fresh bool) = new(bot.Bot).Claim
	var _ func() error = new(bot.Bot).Close
	var _ func(ctx context.Context) error = new(bot.Bot).Ping
	var _ func(ctx context.Context, req bot.Request) bot.Plan = new(bot.Bot).Plan
	var _ func(ctx context.Context, p bot.Plan, reply string) = new(bot.Bot).Replied
	var _ func(ctx context.Context) = new(bot.Bot).Run
	var _ func(ctx context.Context) error = new(bot.Bot).Tick
	_ = new(bot.Button)
	var _ map[bot.Button]bool
	var _ string = (*new(bot.Button)).Label
	var _ string = (*new(bot.Button)).Action
	var _ bool = (*new(bot.Button)).On
	_ = map[bool]int{false: 0, bot.Code == 2: 1}
	_ = new(bot.Command)
	var _ string = (*new(bot.Command)).Name
	var _ string = (*new(bot.Command)).Summary
	var _ []bot.Option = (*new(bot.Command)).Options
	var _ func() []bot.Command = bot.Commands
	_ = new(bot.Delivery)
	var _ map[bot.Delivery]bool
	var _ error = bot.ErrUnreachable
	_ = new(bot.Field)
	var _ map[bot.Field]bool
	var _ string = (*new(bot.Field)).Name
	var _ string = (*new(bot.Field)).Label
	var _ bot.FieldKind = (*new(bot.Field)).Kind
	var _ string = (*new(bot.Field)).Value
	var _ string = (*new(bot.Field)).Hint
	var _ bool = (*new(bot.Field)).Required
	_ = new(bot.FieldKind)
	var _ map[bot.FieldKind]bool
	_ = new(bot.File)
	var _ string = (*new(bot.File)).ID
	var _ string = (*new(bot.File)).Name
	var _ int64 = (*new(bot.File)).Size
	var _ func(context.Context) (io.ReadCloser, error) = (*new(bot.File)).Open
	_ = map[bool]int{false: 0, bot.FileField == 2: 1}
	_ = map[bool]int{false: 0, bot.FileOption == 2: 1}
	_ = new(bot.Form)
	var _ string = (*new(bot.Form)).Title
	var _ string = (*new(bot.Form)).Action
	var _ []bot.Field = (*new(bot.Form)).Fields
	_ = map[bool]int{false: 0, bot.IntegerOption == 1: 1}
	_ = map[bool]int{false: 0, bot.LineField == 0: 1}
	_ = map[bool]int{false: 0, bot.MaxFileBytes == 8388608: 1}
	_ = new(bot.Menu)
	var _ string = (*new(bot.Menu)).Label
	var _ []bot.Button = (*new(bot.Menu)).Options
	_ = map[bool]int{false: 0, bot.Moment == 3: 1}
	var _ func(ctx context.Context, o bot.Options) (*bot.Bot, error) = bot.Open
	_ = new(bot.Option)
	var _ string = (*new(bot.Option)).Name
	var _ string = (*new(bot.Option)).Summary
	var _ bot.OptionKind = (*new(bot.Option)).Kind
	var _ []string = (*new(bot.Option)).Choices
	_ = new(bot.OptionKind)
	var _ map[bot.OptionKind]bool
	_ = new(bot.Options)
	var _ string = (*new(bot.Options)).Database
	var _ *slog.Logger = (*new(bot.Options)).Log
	var _ func() time.Time = (*new(bot.Options)).Now
	var _ rand.Source = (*new(bot.Options)).Random
	_ = map[bool]int{false: 0, bot.ParagraphField == 1: 1}
	_ = new(bot.Part)
	var _ bot.Text = (*new(bot.Part)).Text
	var _ string = (*new(bot.Part)).Grid
	var _ *bot.Picture = (*new(bot.Part)).Picture
	_ = map[bool]int{false: 0, bot.Person == 4: 1}
	_ = new(bot.Picture)
	var _ string = (*new(bot.Picture)).Name
	var _ string = (*new(bot.Picture)).Alt
	var _ []byte = (*new(bot.Picture)).PNG
	_ = new(bot.Place)
	var _ map[bot.Place]bool
	var _ string = (*new(bot.Place)).Platform
	var _ string = (*new(bot.Place)).Workspace
	var _ string = (*new(bot.Place)).Channel
	var _ bool = (*new(bot.Place)).Direct
	_ = map[bool]int{false: 0, bot.Plain == 0: 1}
	_ = new(bot.Plan)
	var _ bot.Delivery = (*new(bot.Plan)).Delivery
	var _ bot.Reply = (*new(bot.Plan)).Reply
	var _ bool = (*new(bot.Plan)).Large
	var _ func(ctx context.Context) (bot.Reply, error) = new(bot.Plan).Run
	var _ func() bool = new(bot.Plan).Silent
	_ = new(bot.Poster)
	var _ map[bot.Poster]bool
	var _ interface {
		Post(ctx context.Context, to bot.Place, key string, reply bot.Reply) (id string, err error)
		Update(ctx context.Context, to bot.Place, id string, reply bot.Reply) error
	} = (*new(bot.Poster))
	var _ bot.Poster = (interface {
		Post(ctx context.Context, to bot.Place, key string, reply bot.Reply) (id string, err error)
		Update(ctx context.Context, to bot.Place, id string, reply bot.Reply) error
	})(nil)
	_ = map[bool]int{false: 0, bot.Private == 1: 1}
	_ = new(bot.Profile)
	var _ map[bot.Profile]bool
	var _ string = (*new(bot.Profile)).Name
	var _ bool = (*new(bot.Profile)).Admin
	_ = map[bool]int{false: 0, bot.Public == 0: 1}
	_ = new(bot.Reply)
	var _ string = (*new(bot.Reply)).Title
	var _ []bot.Part = (*new(bot.Reply)).Parts
	var _ []bot.Attachment = (*new(bot.Reply)).Files
	var _ [][]bot.Button = (*new(bot.Reply)).Picks
	var _ *bot.Menu = (*new(bot.Reply)).Menu
	var _ [][]bot.Button = (*new(bot.Reply)).Buttons
	var _ *bot.Form = (*new(bot.Reply)).Form
	var _ bool = (*new(bot.Reply)).Private
	var _ bool = (*new(bot.Reply)).Failed
	var _ func() bool = new(bot.Reply).Empty
	_ = new(bot.Request)
	var _ string = (*new(bot.Request)).ID
	var _ bot.Via = (*new(bot.Request)).Via
	var _ bot.Place = (*new(bot.Request)).Place
	var _ string = (*new(bot.Request)).Person
	var _ string = (*new(bot.Request)).Text
	var _ map[string]string = (*new(bot.Request)).Options
	var _ []bot.File = (*new(bot.Request)).Files
	var _ bool = (*new(bot.Request)).NoPrivateReply
	var _ func(context.Context) (bot.Profile, error) = (*new(bot.Request)).Profile
	var _ time.Time = (*new(bot.Request)).Arrived
	_ = new(bot.Span)
	var _ map[bot.Span]bool
	var _ bot.Style = (*new(bot.Span)).Style
	var _ string = (*new(bot.Span)).Text
	var _ time.Time = (*new(bot.Span)).At
	_ = new(bot.Style)
	var _ map[bot.Style]bool
	_ = new(bot.Text)
	var _ func() string = new(bot.Text).String
	_ = map[bool]int{false: 0, bot.TextOption == 0: 1}
	_ = new(bot.Via)
	var _ map[bot.Via]bool
	_ = map[bool]int{false: 0, bot.ViaButton == 4: 1}
	_ = map[bool]int{false: 0, bot.ViaCommand == 2: 1}
	_ = map[bool]int{false: 0, bot.ViaForm == 5: 1}
	_ = map[bool]int{false: 0, bot.ViaMention == 1: 1}
	_ = map[bool]int{false: 0, bot.ViaMenu == 3: 1}
	_ = map[bool]int{false: 0, bot.ViaMessage == 0: 1}
	_ = map[bool]int{false: 0, bot.View == 2: 1}
	_ = new(discord.Adapter)
	var _ map[discord.Adapter]bool
	_ = new(discord.Adapter).Diagnose
	var _ func(ctx context.Context) (string, error) = new(discord.Adapter).InviteURL
	var _ func(ctx context.Context, to bot.Place, key string, reply bot.Reply) (string, error) = new(discord.Adapter).Post
	var _ func() bool = new(discord.Adapter).Ready
	var _ func() uint64 = new(discord.Adapter).Reconnects
	_ = new(discord.Adapter).Run
	var _ func(ctx context.Context, to bot.Place, id string, reply bot.Reply) error = new(discord.Adapter).Update
	var _ func(o discord.Options) (*discord.Adapter, error) = discord.New
	_ = new(discord.Options)
	var _ map[discord.Options]bool
	var _ string = (*new(discord.Options)).Token
	var _ string = (*new(discord.Options)).APIURL
	var _ int = (*new(discord.Options)).Shard
	var _ int = (*new(discord.Options)).Shards
	var _ *slog.Logger = (*new(discord.Options)).Log
	var _ func(ctx context.Context, addr string) error = health.Ask
	_ = new(health.Connection)
	var _ map[health.Connection]bool
	var _ interface {
		Ready() bool
		Reconnects() uint64
	} = (*new(health.Connection))
	var _ health.Connection = (interface {
		Ready() bool
		Reconnects() uint64
	})(nil)
	_ = new(health.Monitor)
	var _ func() http.Handler = new(health.Monitor).Handler
	_ = new(health.Monitor).Observe
	var _ func(name string, c health.Connection) = new(health.Monitor).Watch
	var _ func(ping func(context.Context) error, pending func() int) *health.Monitor = health.New
	_ = new(slack.Adapter)
	_ = new(slack.Adapter).Diagnose
	var _ func(ctx context.Context) = new(slack.Adapter).Drain
	var _ func(ctx context.Context, to bot.Place, key string, reply bot.Reply) (string, error) = new(slack.Adapter).Post
	var _ func() bool = new(slack.Adapter).Ready
	var _ func() uint64 = new(slack.Adapter).Reconnects
	_ = new(slack.Adapter).Run
	var _ func(ctx context.Context, to bot.Place, id string, reply bot.Reply) error = new(slack.Adapter).Update
	var _ func() ([]byte, error) = slack.Manifest
	var _ func(o slack.Options) (*slack.Adapter, error) = slack.New
	_ = new(slack.Options)
	var _ map[slack.Options]bool
	var _ string = (*new(slack.Options)).BotToken
	var _ string = (*new(slack.Options)).AppToken
	var _ string = (*new(slack.Options)).APIURL
	var _ *slog.Logger = (*new(slack.Options)).Log
	_ = new(terminal.Options)
	var _ map[terminal.Options]bool
	var _ io.Reader = (*new(terminal.Options)).In
	var _ io.Writer = (*new(terminal.Options)).Out
	var _ bool = (*new(terminal.Options)).Prompt
	var _ *slog.Logger = (*new(terminal.Options)).Log
	var _ func(ctx context.Context, b *bot.Bot, o terminal.Options) error = terminal.Run
	var _ func(environ []string, path string) (config.Settings, error) = config.Load
	var _ func(path string, values map[string]string) error = config.Save
	_ = new(config.Settings)
	var _ map[config.Settings]bool
	var _ string = (*new(config.Settings)).DiscordToken
	var _ string = (*new(config.Settings)).DiscordAPIURL
	var _ config.Shard = (*new(config.Settings)).DiscordShard
	var _ string = (*new(config.Settings)).SlackBotToken
	var _ string = (*new(config.Settings)).SlackAppToken
	var _ string = (*new(config.Settings)).SlackAPIURL
	var _ string = (*new(config.Settings)).Database
	var _ string = (*new(config.Settings)).HTTPAddr
	var _ slog.Level = (*new(config.Settings)).LogLevel
	var _ string = (*new(config.Settings)).LogFormat
	var _ func() bool = new(config.Settings).IsPostgres
	var _ func() []string = new(config.Settings).Secrets
	_ = new(config.Shard)
	var _ map[config.Shard]bool
	var _ int = (*new(config.Shard)).Index
	var _ int = (*new(config.Shard)).Count
	var _ func(text []byte) error = new(config.Shard).UnmarshalText
	_ = new(cli.Process)
	var _ []string = (*new(cli.Process)).Args
	var _ []string = (*new(cli.Process)).Environ
	var _ string = (*new(cli.Process)).Version
	var _ io.Reader = (*new(cli.Process)).Stdin
	var _ io.Writer = (*new(cli.Process)).Stdout
	var _ io.Writer = (*new(cli.Process)).Stderr
	var _ func() (context.Context, context.CancelFunc) = (*new(cli.Process)).UntilStopped
	var _ func(p cli.Process) int = cli.Run
}
