package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/config"
)

// checkTime bounds one question to a platform or the database.
const checkTime = 20 * time.Second

var noLog = slog.New(slog.DiscardHandler)

type doctorCmd struct{}

func (doctorCmd) Run(p *Process) error {
	ctx := context.Background()
	settings, err := p.settings()
	sound := p.report("settings", findings(err, "read from the environment and "+envFile)...)
	where, _ := database(settings) // checkDatabase reports the error
	if where.Warning != "" {
		p.report("database", dispatch.Finding{Level: dispatch.Limited, Text: "DATABASE_URL " + where.Warning})
	}
	sound = p.report("database", findings(checkDatabase(ctx, settings), where.Name+" opens and takes writes")...) && sound
	// With a mistake in the settings, a token might be sent to the wrong place.
	if err != nil || !p.checkPlatforms(ctx, settings) || !sound {
		return errReported
	}
	return nil
}

func checkDatabase(ctx context.Context, settings config.Settings) error {
	ctx, cancel := context.WithTimeout(ctx, checkTime)
	defer cancel()
	b, err := openBot(ctx, settings, noLog)
	if err != nil {
		return errors.New(strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	if err = b.Ping(ctx); err != nil {
		err = fmt.Errorf("it takes no writes (%w): free some disk space, and stop whatever else holds it", err)
	}
	return errors.Join(err, b.Close())
}

// checkPlatforms reports on each platform that has tokens, and tells whether all can run.
func (p *Process) checkPlatforms(ctx context.Context, settings config.Settings) bool {
	list, err := platforms(settings, noLog)
	if err != nil {
		return p.report("platforms", findings(err, "")...)
	}
	sound := true
	for _, platform := range list {
		ctx, cancel := context.WithTimeout(ctx, checkTime)
		sound = p.report(platform.name, platform.Diagnose(ctx)...) && sound
		cancel()
	}
	return sound
}

// findings has one for each line of the error.
func findings(err error, fine string) []dispatch.Finding {
	if err == nil {
		return []dispatch.Finding{{Level: dispatch.Fine, Text: fine}}
	}
	var list []dispatch.Finding
	for line := range strings.SplitSeq(err.Error(), "\n") {
		list = append(list, dispatch.Finding{Level: dispatch.Broken, Text: line})
	}
	return list
}

// report prints findings, and tells whether none of them stops the bot.
func (p *Process) report(subject string, list ...dispatch.Finding) bool {
	sound := true
	for _, f := range list {
		mark := [...]string{dispatch.Fine: "ok", dispatch.Limited: "warn", dispatch.Broken: "FAIL"}[f.Level]
		fmt.Fprintf(p.Stdout, "%-4s  %s: %s\n", mark, subject, f.Text)
		sound = sound && f.Level != dispatch.Broken
	}
	return sound
}
