package slack

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
	"github.com/bombgrid/bombgrid/bot/chat"
)

const (
	maxTitle = 24
	// noticePrefix starts the ids of the blocks that stand above a view until it next changes.
	noticePrefix = "notice_"
)

// replyView leaves out the reply's pictures, since nobody but the bot may see a file that was never posted.
func replyView(reply chat.Reply, at origin) slack.ModalViewRequest {
	return modal(reply.Title, reply.Locale, at, layout{stamp: newStamp()}.blocks(reply, nil))
}

func modal(title, locale string, at origin, blocks []slack.Block) slack.ModalViewRequest {
	return slack.ModalViewRequest{
		Type: slack.VTModal, Title: plain(cmp.Or(title, "bombgrid"), maxTitle), Close: plain(bot.Say(locale, "slack.close").String(), maxTitle),
		Blocks: slack.Blocks{BlockSet: blocks}, PrivateMetadata: at.metadata(),
	}
}

func workingView(locale string, at origin) slack.ModalViewRequest {
	return replyView(notice(locale, "slack.working"), at)
}

// fitView leaves out the grids that are too long, since a view holds no files.
func fitView(reply chat.Reply) chat.Reply {
	fitted := fit.Grids(reply, fits)
	if len(fitted.Files) > len(reply.Files) {
		return withNote(fitted, bot.Say(reply.Locale, "slack.grid_too_long"))
	}
	return reply
}

// redraw changes a modal. Given a hash, it fails if the modal has changed since.
func (a *Adapter) redraw(ctx context.Context, id, hash string, v slack.ModalViewRequest) error {
	return a.call(ctx, route{method: updateView, by: time.Now().Add(a.timing.turn)}, func(ctx context.Context) error {
		_, err := a.api.UpdateViewContext(ctx, v, "", hash, id)
		if err == nil {
			a.views.Add(id, v)
		}
		return err
	})
}

func noticeBlocks(reply chat.Reply) []slack.Block {
	blocks := layout{prefix: noticePrefix, stamp: newStamp()}.blocks(reply, nil)
	return append(blocks, &slack.DividerBlock{Type: slack.MBTDivider, BlockID: noticePrefix + "end"})
}

func isNotice(b slack.Block) bool { return strings.HasPrefix(b.ID(), noticePrefix) }

// notify shows a reply above the view in which the person clicked, and keeps that view.
func (a *Adapter) notify(ctx context.Context, clicked *wire.View, at origin, reply chat.Reply) error {
	above := func(hash string, v slack.ModalViewRequest) error {
		v.Blocks.BlockSet = append(noticeBlocks(reply), slices.DeleteFunc(slices.Clone(v.Blocks.BlockSet), isNotice)...)
		return a.redraw(ctx, clicked.ID, hash, v)
	}
	seen := modal(clicked.Title.Text, reply.Locale, at, clicked.Blocks.BlockSet)
	seen.CallbackID, seen.Submit = clicked.CallbackID, clicked.Submit
	err := above(clicked.Hash, seen)
	if !hasCode(err, "hash_conflict") {
		return err
	}
	// An earlier tap has changed the view since the click.
	if latest, ok := a.views.Get(clicked.ID); ok {
		seen = latest
	}
	return above("", seen)
}
