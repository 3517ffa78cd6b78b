package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/http"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/bombgrid/bombgrid/adapters/discord"
	"github.com/bombgrid/bombgrid/adapters/health"
	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/adapters/slack"
	"github.com/bombgrid/bombgrid/adapters/terminal"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/config"
)

// drainTime is inside the 10 s that Docker allows between SIGTERM and SIGKILL.
const drainTime = 8 * time.Second

// softMemoryLimit has garbage collected sooner while the largest boards are in hand.
const softMemoryLimit = 280 << 20

var errNoPlatform = errors.New("no platform is set up: run `bombgrid setup`, or set DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN")

type autoCmd struct{}

func (autoCmd) Run(p *Process, settings config.Settings) error {
	if settings.DiscordToken != "" || settings.SlackBotToken != "" {
		return serveCmd{}.Run(p, settings)
	}
	p.note("no Discord or Slack token is set, so the bot runs in this terminal; `bombgrid setup` connects it")
	return chatCmd{}.Run(p, settings)
}

type chatCmd struct{}

func (chatCmd) Run(p *Process, settings config.Settings) (err error) {
	if settings.Language, err = p.language(); err != nil {
		return err
	}
	ctx, stop := p.UntilStopped()
	defer stop()
	log := p.logger(settings)
	b, err := openBot(ctx, settings, log)
	if err != nil {
		return err
	}
	_, typed := p.keyboard()
	return errors.Join(terminal.Run(ctx, b, terminal.Options{In: p.Stdin, Out: p.Stdout, Prompt: typed, Locale: settings.Language, Log: log}), b.Close())
}

func openBot(ctx context.Context, settings config.Settings, log *slog.Logger) (*bot.Bot, error) {
	where, err := database(settings)
	if err != nil {
		return nil, err
	}
	if where.Warning != "" {
		log.Warn("DATABASE_URL " + where.Warning)
	}
	b, err := bot.Open(ctx, bot.Options{Database: settings.Database, Language: settings.Language, Log: log})
	if err != nil {
		return nil, fmt.Errorf("%s: %w\nDATABASE_URL says where the database is", where.Name, err)
	}
	return b, nil
}

// logger strikes out the secrets, in case a library puts one in an error.
func (p *Process) logger(settings config.Settings) *slog.Logger {
	var pairs []string
	for _, secret := range settings.Secrets() {
		pairs = append(pairs, secret, "[secret]")
	}
	redact := strings.NewReplacer(pairs...)
	options := &slog.HandlerOptions{Level: settings.LogLevel, ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if _, isError := a.Value.Any().(error); isError || a.Value.Kind() == slog.KindString {
			a.Value = slog.StringValue(redact.Replace(a.Value.String()))
		}
		return a
	}}
	if settings.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(p.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(p.Stderr, options))
}

// platform is an adapter under the name that its Places carry.
type platform struct {
	name string
	dispatch.Adapter
}

func newDiscord(s config.Settings, log *slog.Logger) (*discord.Adapter, error) {
	return discord.New(discord.Options{Token: s.DiscordToken, APIURL: s.DiscordAPIURL, Shard: s.DiscordShard.Index, Shards: s.DiscordShard.Count, Log: log})
}

// platforms lists those that have their tokens.
func platforms(s config.Settings, log *slog.Logger) ([]platform, error) {
	var list []platform
	if s.DiscordToken != "" {
		adapter, err := newDiscord(s, log)
		if err != nil {
			return nil, err
		}
		list = append(list, platform{"discord", adapter})
	}
	if s.SlackBotToken != "" {
		adapter, err := slack.New(slack.Options{BotToken: s.SlackBotToken, AppToken: s.SlackAppToken, APIURL: s.SlackAPIURL, Locale: s.Language, Log: log})
		if err != nil {
			return nil, err
		}
		list = append(list, platform{"slack", adapter})
	}
	if len(list) == 0 {
		return nil, errNoPlatform
	}
	return list, nil
}

type serveCmd struct{}

func (serveCmd) Run(p *Process, settings config.Settings) (err error) {
	log := p.logger(settings)
	list, err := platforms(settings, log)
	if err != nil {
		return err
	}
	ctx, stop := p.UntilStopped()
	defer stop()
	b, err := openBot(ctx, settings, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.Close()) }()

	var dispatcher *dispatch.Dispatcher
	monitor := health.New(b.Ping, func() int { return dispatcher.Pending() })
	dispatcher = dispatch.New(b, dispatch.Options{Log: log, Observe: monitor.Observe})
	for _, platform := range list {
		monitor.Watch(platform.name, platform)
	}
	if settings.HTTPAddr != "" {
		server, err := serveHealth(settings.HTTPAddr, monitor, log)
		if err != nil {
			return err
		}
		defer server.Close() //nolint:errcheck // the process is ending
	}
	limitMemory()
	log.Info("starting", "version", p.version())
	return serve(ctx, b, dispatcher, list, log)
}

func serveHealth(addr string, monitor *health.Monitor, log *slog.Logger) (*http.Server, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w; set BOMBGRID_HTTP_ADDR to a free address", err)
	}
	server := &http.Server{Handler: monitor.Handler(), ReadHeaderTimeout: 5 * time.Second, IdleTimeout: time.Minute}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("health and metrics are no longer served", "error", err)
		}
	}()
	log.Info("serving health and metrics", "address", listener.Addr().String())
	return server, nil
}

// serve runs until ctx ends or no platform is left, and then drains the queue.
func serve(stopped context.Context, b *bot.Bot, dispatcher *dispatch.Dispatcher, list []platform, log *slog.Logger) error {
	ctx, stop := context.WithCancel(stopped)
	defer stop()
	var connected, running sync.WaitGroup
	for _, platform := range list {
		b.Attach(platform.name, platform.Adapter)
		connected.Go(func() {
			if err := platform.Run(ctx, dispatcher); err != nil {
				// Its rounds wait in the database for a process that can post them.
				b.Attach(platform.name, nil)
				log.Error("gave up on a platform", "platform", platform.name, "error", err)
			}
		})
	}
	running.Go(func() { connected.Wait(); stop() })
	running.Go(func() { b.Run(ctx) })
	<-ctx.Done()
	abandoned := stopped.Err() == nil

	log.Info("stopping", "pending", dispatcher.Pending())
	draining, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	// What an adapter has acknowledged while it closes must still be taken.
	connected.Wait()
	dispatcher.Drain(draining)
	running.Wait()
	for _, platform := range list {
		if background, ok := platform.Adapter.(interface{ Drain(context.Context) }); ok {
			background.Drain(draining)
		}
	}
	if abandoned {
		log.Error("no platform is left; `bombgrid doctor` checks the set-up")
		return errReported
	}
	return nil
}

// limitMemory has the collector work harder near the limit. Work that needs more still gets it.
func limitMemory() {
	if debug.SetMemoryLimit(-1) == math.MaxInt64 { // GOMEMLIMIT is not set
		debug.SetMemoryLimit(softMemoryLimit)
	}
}
