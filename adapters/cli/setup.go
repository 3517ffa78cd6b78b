package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/config"
)

const discordSteps = `
Discord
 1. Open https://discord.com/developers/applications and press New Application.
    Name it, and press Create.
 2. On the left, open Bot. Press Reset Token, and then Copy.
`

const slackAppSteps = `
Slack
 1. Open https://api.slack.com/apps and press Create New App, then From a manifest.
 2. Pick your workspace, paste this into the JSON tab, and press Next and Create:
`

const slackTokenSteps = `
 3. Under Basic Information, App-Level Tokens, press Generate Token and Scopes. Name it,
    add the scope connections:write, press Generate, and copy the token (xapp-...).
 4. Under OAuth & Permissions, press Install to your workspace and Allow, and copy
    the Bot User OAuth Token (xoxb-...).
`

const setupTries = 3

var errUnfinished = errors.New("setup was left unfinished; run `bombgrid setup` to go through it again")

type setupCmd struct{}

// wizard is one run of setup.
type wizard struct {
	*Process
	ctx   context.Context
	input *bufio.Reader

	withDiscord config.Settings // once its token is accepted
}

func (setupCmd) Run(p *Process) error {
	ctx, stop := p.UntilStopped()
	defer stop()
	w := &wizard{Process: p, ctx: ctx, input: bufio.NewReader(p.Stdin)}
	steps, err := w.choose()
	if err != nil {
		return err
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	fmt.Fprintln(p.Stdout, "\nAll set. Start the bot from this folder with: bombgrid serve")
	return nil
}

func (w *wizard) choose() ([]func() error, error) {
	for range setupTries {
		answer, err := w.ask("Where does your group meet? 1 Discord, 2 Slack, 3 both: ", false)
		if err != nil {
			return nil, err
		}
		switch strings.ToLower(answer) {
		case "1", "d", "discord":
			return []func() error{w.discordToken, w.discordApp}, nil
		case "2", "s", "slack":
			return []func() error{w.slack}, nil
		case "3", "b", "both":
			return []func() error{w.discordToken, w.slack, w.discordApp}, nil
		}
	}
	return nil, errors.New("answer 1, 2 or 3")
}

func (w *wizard) discordToken() (err error) {
	fmt.Fprint(w.Stdout, discordSteps+"\n")
	w.withDiscord, err = w.tokens(tokenQuestion{"DISCORD_TOKEN", "bot token"})
	return err
}

// discordApp comes after all tokens, and takes the end of input for a no, so a script that gives only tokens works.
func (w *wizard) discordApp() error {
	adapter, err := newDiscord(w.withDiscord, noLog)
	if err != nil {
		return err
	}
	agreed := false
	err = adapter.Configure(w.ctx, func(effects []string) bool {
		fmt.Fprintf(w.Stdout, "\nI can change your Discord app for you, to\n  - %s\n", strings.Join(effects, "\n  - "))
		answer, _ := w.ask("Shall I? [y/N] ", false)
		if agreed = slices.Contains([]string{"y", "yes"}, strings.ToLower(answer)); !agreed {
			fmt.Fprintln(w.Stdout, "The app is left as it was.")
		}
		return agreed
	})
	switch {
	case w.ctx.Err() != nil:
		return errUnfinished
	case err != nil:
		w.report("discord", dispatch.Finding{Level: dispatch.Limited, Text: fmt.Sprintf(
			"The app could not be changed (%v). Run `bombgrid setup` again, or use the portal's Bot and Installation pages", err)})
	case agreed:
		w.checkPlatforms(w.ctx, w.withDiscord)
	}
	fmt.Fprintln(w.Stdout, "\nThis link adds the bot to a Discord server. Open it once the bot runs, and it will say hello:")
	return w.printInvite(w.ctx, w.withDiscord)
}

func (w *wizard) slack() error {
	fmt.Fprint(w.Stdout, slackAppSteps+"\n")
	if err := (manifestCmd{}).Run(w.Process); err != nil {
		return err
	}
	fmt.Fprint(w.Stdout, slackTokenSteps+"\n")
	if _, err := w.tokens(tokenQuestion{"SLACK_APP_TOKEN", "app-level token"}, tokenQuestion{"SLACK_BOT_TOKEN", "bot token"}); err != nil {
		return err
	}
	fmt.Fprintln(w.Stdout, "\n 5. In each channel where you want the bot, type: /invite @bombgrid")
	return nil
}

type tokenQuestion struct{ variable, name string }

// tokens asks for one platform's tokens until it accepts them, and saves them.
func (w *wizard) tokens(questions ...tokenQuestion) (config.Settings, error) {
	for range setupTries {
		// Only the platform in hand is checked, so the other's tokens are blanked.
		environ := slices.Clone(w.Environ)
		for _, name := range []string{"DISCORD_TOKEN", "SLACK_APP_TOKEN", "SLACK_BOT_TOKEN"} {
			environ = append(environ, name+"=", name+"_FILE=")
		}
		values := map[string]string{}
		for _, q := range questions {
			token, err := w.ask("Paste the "+q.name+" (it stays hidden) and press Enter: ", true)
			if err != nil {
				return config.Settings{}, err
			}
			values[q.variable] = strings.TrimPrefix(token, "Bot ")
			environ = append(environ, q.variable+"="+token)
		}
		settings, err := config.Load(environ, envFile)
		if err != nil {
			w.report("settings", findings(err, "")...)
		} else if w.checkPlatforms(w.ctx, settings) {
			return settings, w.save(values)
		}
	}
	return config.Settings{}, errors.New("those tokens were not saved: mend the above, and run `bombgrid setup` again")
}

func (w *wizard) save(values map[string]string) error {
	if err := config.Save(envFile, values); err != nil {
		return err
	}
	fmt.Fprintf(w.Stdout, "Saved in %s, in this folder. Keep that file to yourself.\n", envFile)
	for _, variable := range w.Environ {
		if name, value, _ := strings.Cut(variable, "="); values[name] != "" && values[name] != value {
			w.note("%s is also set in the environment, which overrides %s: unset it", name, envFile)
		}
	}
	return nil
}

func (w *wizard) ask(question string, hidden bool) (string, error) {
	fmt.Fprint(w.Stdout, question)
	read := func() (string, error) { return w.input.ReadString('\n') }
	fd, typed := w.keyboard()
	if hidden && typed {
		// After Ctrl-C the read never returns, so it cannot turn the echo back on itself.
		state, err := term.GetState(fd)
		if err != nil {
			return "", err
		}
		defer term.Restore(fd, state) //nolint:errcheck // there is nothing else to try
		read = func() (string, error) {
			line, err := term.ReadPassword(fd)
			return string(line), err
		}
	}
	if hidden || !typed {
		defer fmt.Fprintln(w.Stdout)
	}
	answers := make(chan string, 1)
	go func() {
		if line, err := read(); err == nil || line != "" {
			answers <- strings.TrimSpace(line)
		}
		close(answers)
	}()
	select {
	case answer, ok := <-answers:
		if ok {
			return answer, nil
		}
	case <-w.ctx.Done():
	}
	return "", errUnfinished
}
