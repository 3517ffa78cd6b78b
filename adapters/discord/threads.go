package discord

import (
	"maps"

	"github.com/bwmarrin/discordgo"
)

// threads holds the open threads by id, since a message does not name its thread's
// channel. Discord announces an archived thread again before anyone writes in it.
type threads map[string]discordgo.Channel

func (t threads) learn(guild string, list ...discordgo.Channel) {
	for _, c := range list {
		if c.GuildID = guild; c.IsThread() && (c.ThreadMetadata == nil || !c.ThreadMetadata.Archived) {
			t[c.ID] = c
		} else {
			delete(t, c.ID)
		}
	}
}

// forget drops a thread, or all the threads of a channel or a guild.
func (t threads) forget(id string) {
	maps.DeleteFunc(t, func(_ string, c discordgo.Channel) bool { return c.ID == id || c.ParentID == id || c.GuildID == id })
}
