package discord

import (
	"context"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	maxChoiceName = 100
	suggestWithin = 3 * time.Second // after which Discord has forgotten the interaction
)

// suggestionsFor completes the option that is being typed, under whichever subcommand holds it.
func suggestionsFor(command string, options []wire.Argument) []chat.Suggestion {
	for _, o := range options {
		if o.Focused {
			return bot.Complete(command, o.Name, string(o.Value))
		}
		if len(o.Options) > 0 {
			return suggestionsFor(strings.TrimSpace(command+" "+o.Name), o.Options)
		}
	}
	return nil
}

// suggest answers a keystroke. That cannot be deferred, so it joins no queue, and it
// is tried once, since the next keystroke asks again.
func (i *interaction) suggest(ctx context.Context, suggestions []chat.Suggestion) {
	ctx, cancel := context.WithTimeout(ctx, suggestWithin)
	defer cancel()
	choices := make([]discordgo.ApplicationCommandOptionChoice, len(suggestions))
	for n, s := range suggestions {
		choices[n] = discordgo.ApplicationCommandOptionChoice{Name: fit.Clip(s.Label, maxChoiceName), Value: s.Value}
	}
	answer := i.response(discordgo.InteractionApplicationCommandAutocompleteResult, wire.Suggestions{Choices: choices})
	answer.once = true
	if err := i.api.do(ctx, answer); err != nil {
		i.log.Debug("cannot complete an option", "reason", i.api.describe(err))
	}
}
