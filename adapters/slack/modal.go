package slack

import (
	"cmp"
	"context"
	"crypto/sha256"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/adapters/internal/wire"
	"github.com/bombgrid/bombgrid/bot"
)

const (
	maxTitle = 24
	// noticePrefix starts the ids of the blocks that stand above a view until it next changes.
	noticePrefix = "notice_"
)

// page is one state of a modal. It works from its text alone, and its pictures follow if they can.
type page struct {
	pictures []bot.Attachment
	build    func(pictureIDs) slack.ModalViewRequest
}

// drawn is what a modal was last given.
type drawn struct {
	view slack.ModalViewRequest
	hash string
}

func textPage(v slack.ModalViewRequest) page {
	return page{build: func(pictureIDs) slack.ModalViewRequest { return v }}
}

func replyPage(reply bot.Reply, at origin) page {
	return page{pictures(reply), func(files pictureIDs) slack.ModalViewRequest {
		return modal(reply.Title, reply.Locale, at, layout{stamp: newStamp(), picturesLast: true}.blocks(reply, files))
	}}
}

func modal(title, locale string, at origin, blocks []slack.Block) slack.ModalViewRequest {
	return slack.ModalViewRequest{
		Type: slack.VTModal, Title: plain(cmp.Or(title, "bombgrid"), maxTitle), Close: plain(bot.Say(locale, "slack.close").String(), maxTitle),
		Blocks: slack.Blocks{BlockSet: blocks}, PrivateMetadata: at.metadata(),
	}
}

func workingView(locale string, at origin) slack.ModalViewRequest {
	return replyPage(notice(locale, "slack.working"), at).build(nil)
}

// fitView leaves out the grids that are too long, since a view holds no files.
func fitView(reply bot.Reply) bot.Reply {
	fitted := fit.Grids(reply, fits)
	if len(fitted.Files) > len(reply.Files) {
		return withNote(fitted, bot.Say(reply.Locale, "slack.grid_too_long"))
	}
	return reply
}

// redraw changes a modal and returns its new hash. Given one, it fails if the modal has changed since.
func (a *Adapter) redraw(ctx context.Context, id, hash string, v slack.ModalViewRequest, r rank) (newHash string, err error) {
	err = a.call(ctx, route{method: updateView, rank: r, by: time.Now().Add(a.timing.turn)}, func(ctx context.Context) error {
		done, err := a.api.UpdateViewContext(ctx, v, "", hash, id)
		if err == nil {
			newHash = done.Hash
			a.views.Add(id, drawn{v, newHash})
		}
		return err
	})
	return newHash, err
}

// rewrite shows a page at once, with those of its pictures that Slack has already.
func (a *Adapter) rewrite(ctx context.Context, id, hash string, p page) error {
	files := a.knownPictures(p)
	newHash, err := a.redraw(ctx, id, hash, p.build(files), essential)
	if badBlocks(err) && len(files) > 0 {
		files = nil
		newHash, err = a.redraw(ctx, id, hash, p.build(nil), essential)
	}
	if err == nil && len(files) < len(p.pictures) {
		a.addPictures(id, newHash, p)
	}
	return err
}

func pictureKey(picture bot.Attachment) string {
	sum := sha256.Sum256(picture.Data)
	return string(sum[:])
}

func (a *Adapter) knownPictures(p page) pictureIDs {
	files := pictureIDs{}
	for _, picture := range p.pictures {
		if id, ok := a.pictureFiles.Get(pictureKey(picture)); ok {
			files[picture.Name] = id
		}
	}
	return files
}

// addPictures adds a page's pictures in the background. The hash lets them land on that state only.
func (a *Adapter) addPictures(id, hash string, p page) {
	if len(p.pictures) == 0 {
		return
	}
	a.uploads.start(weigh(p.pictures), func(ctx context.Context) {
		files := a.knownPictures(p)
		for _, picture := range p.pictures {
			if files[picture.Name] != "" {
				continue
			}
			ids, err := a.uploadForBlocks(ctx, []bot.Attachment{picture}, modalPicture)
			if err != nil {
				a.logMissingPicture(err)
				return
			}
			files[picture.Name] = ids[0]
			a.pictureFiles.Add(pictureKey(picture), ids[0])
		}
		a.logMissingPicture(a.whileProcessing(ctx, time.Now().Add(a.timing.refused), func() (err error) {
			if latest, ok := a.views.Get(id); !ok || latest.hash == hash {
				_, err = a.redraw(ctx, id, hash, p.build(files), modalPicture)
			}
			return err
		}))
	})
}

func noticeBlocks(reply bot.Reply) []slack.Block {
	blocks := layout{prefix: noticePrefix, stamp: newStamp()}.blocks(reply, nil)
	return append(blocks, &slack.DividerBlock{Type: slack.MBTDivider, BlockID: noticePrefix + "end"})
}

func isNotice(b slack.Block) bool { return strings.HasPrefix(b.ID(), noticePrefix) }

// notify shows a reply above the view in which the person clicked, and keeps that view.
func (a *Adapter) notify(ctx context.Context, clicked *wire.View, at origin, reply bot.Reply) error {
	above := func(hash string, v slack.ModalViewRequest, drop func(slack.Block) bool) error {
		v.Blocks.BlockSet = slices.Concat(noticeBlocks(reply), slices.DeleteFunc(slices.Clone(v.Blocks.BlockSet), drop))
		_, err := a.redraw(ctx, clicked.ID, hash, v, essential)
		return err
	}
	seen, hash := resendable(clicked, reply.Locale, at), clicked.Hash
	err := above(hash, seen, isNotice)
	if hasCode(err, "hash_conflict") {
		// A picture or an earlier tap has changed the view since the click.
		if latest, ok := a.views.Get(clicked.ID); ok {
			seen = latest.view
		}
		hash = ""
		err = above(hash, seen, isNotice)
	}
	if badBlocks(err) {
		err = above(hash, seen, func(b slack.Block) bool { return isNotice(b) || b.BlockType() == slack.MBTImage })
	}
	return err
}

// resendable returns the view without the addresses that Slack adds to a picture.
func resendable(v *wire.View, locale string, at origin) slack.ModalViewRequest {
	for _, block := range v.Blocks.BlockSet {
		if picture, ok := block.(*slack.ImageBlock); ok && picture.SlackFile != nil && picture.SlackFile.ID != "" {
			picture.ImageURL, picture.SlackFile.URL = "", ""
		}
	}
	again := modal(v.Title.Text, locale, at, v.Blocks.BlockSet)
	again.CallbackID, again.Submit = v.CallbackID, v.Submit
	return again
}
