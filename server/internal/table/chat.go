package table

import (
	"math"
	"slices"
	"time"

	"teahouse/engine"
	"teahouse/protocol"
	"teahouse/server/internal/cluster"
	"teahouse/server/internal/feature"
	"teahouse/server/internal/refusal"
	"teahouse/server/internal/table/seating"
	"teahouse/server/internal/text"
)

var (
	badSaying   = refusal.BadRequest(engine.Wording{Key: "table.bad_saying", Text: "say either a text or one of the ready phrases"})
	muted       = refusal.NotAllowed(engine.Wording{Key: "table.muted", Text: "the house has muted you for {minutes} min more; you can still play"})
	chatUnread  = refusal.Unavailable(engine.Wording{Key: "regulars.chat_unreadable", Text: "the server cannot read the chat just now"})
	notWatching = refusal.NotAllowed(engine.Wording{Key: "table.not_watching", Text: "join or watch the table first"})
)

// phrases is the ready phrases, which each reader sees in their own language.
func phrases() []engine.Phrase {
	return []engine.Phrase{
		engine.Wording{Key: "say.hello", Text: "Hello!"}.With(),
		engine.Wording{Key: "say.good_luck", Text: "Good luck!"}.With(),
		engine.Wording{Key: "say.well_played", Text: "Well played!"}.With(),
		engine.Wording{Key: "say.thanks", Text: "Thank you!"}.With(),
		engine.Wording{Key: "say.your_turn", Text: "It's your turn."}.With(),
		engine.Wording{Key: "say.one_moment", Text: "One moment, please."}.With(),
		engine.Wording{Key: "say.tea", Text: "More tea?"}.With(),
		engine.Wording{Key: "say.again", Text: "One more hand?"}.With(),
	}
}

func (t *Table) say(j *job, request *protocol.Say) error {
	if !slices.Contains(t.viewers, j.viewer) {
		return notWatching.With()
	}
	words, err := wordsOf(request)
	if err != nil {
		return err
	}
	speaker, apart, err := t.speaker(j.player())
	if err != nil {
		return err
	}
	seat := t.SeatOf(speaker.ID)
	said := &line{seat: seat, aside: seat == engine.Nobody && t.playing(), Chat: protocol.Chat{
		Header: protocol.Header{Type: protocol.TypeChat}, Table: t.tenure.Code, Seat: seatOrNull(seat), SaidAt: time.Now().UnixMilli(),
		Player: speaker.ID, Name: speaker.Name, Regular: speaker.Regular, Text: words, Phrase: request.Phrase,
	}}
	var absent []string
	for _, member := range t.Members() {
		if t.Policy.Lasting && !said.aside && !member.Stranger && !t.seats.Present(member.Player) && !slices.Contains(apart, member.Player) {
			absent = append(absent, member.Player)
		}
	}
	// A full disk loses the line for the absent, and must not silence those who are here.
	waiting, err := t.storeLine(said, absent)
	if refusal.UnknownToken.Matches(err) {
		return err
	} else if err == nil {
		j.afterwards = func() error {
			_ = t.tellUnread(t.ctx, said.Table, waiting) // their next hello tells them
			return nil
		}
	}
	chat := feature.Encode(said.Chat)
	for _, viewer := range t.viewers {
		hearer := viewer.Player().ID
		if !slices.Contains(apart, hearer) && (!said.aside || t.SeatOf(hearer) == engine.Nobody) && (!t.Outside(hearer) || hearer == speaker.ID) {
			viewer.Send(chat, cluster.NoSeq)
		}
	}
	return j.ok()
}

// speaker reads the player afresh, since a mute must hold on every node at once.
func (t *Table) speaker(id string) (speaker feature.Player, apart []string, err error) {
	if speaker, err = t.Players.Find(t.ctx, id); err != nil {
		return speaker, nil, err
	}
	if left := time.Until(time.UnixMilli(speaker.MutedUntil)); left > 0 {
		return speaker, nil, muted.With("minutes", int(math.Ceil(left.Minutes())))
	}
	apart, err = t.keptApart(t.ctx, id)
	return speaker, apart, err
}

// said reads the database on the caller's goroutine, so that the table need not wait.
func (t *Table) said(j *job, _ *protocol.AskSaid) error {
	if !slices.Contains(t.viewers, j.viewer) {
		return notWatching.With()
	}
	reader, reply := j.player(), protocol.Said{Header: protocol.Header{Type: protocol.TypeSaid, Re: j.ID}, Table: t.tenure.Code, Lines: []protocol.Chat{}}
	member := slices.ContainsFunc(t.Members(), func(m seating.Member) bool { return m.Player == reader && !m.Stranger })
	watcher := t.checkWatches(reader) == nil
	seated := t.SeatOf(reader) != engine.Nobody || t.RightOf(reader) != engine.Nobody
	j.afterwards = func() error {
		lines, linesErr := t.lines(t.ctx, reply.Table)
		apart, apartErr := t.keptApart(t.ctx, reader)
		if linesErr != nil || apartErr != nil {
			return chatUnread.With()
		}
		for _, l := range lines {
			if !slices.Contains(apart, l.Player) && (!l.aside || !seated) && (member || (watcher && l.recent())) {
				reply.Lines = append(reply.Lines, l.Chat)
			}
		}
		reply.Unread = t.takeUnread(t.ctx, reply.Table, reader)
		j.viewer.Send(feature.Encode(reply), cluster.NoSeq)
		return nil
	}
	return nil
}

// checkWatches allows those who may read the last few minutes of the chat: whoever follows the
// table, unless a claim has let them past its lock.
func (t *Table) checkWatches(player string) error {
	seat := t.SeatOf(player)
	if !t.seats.Present(player) || t.Outside(player) || (t.Locked && seat != engine.Nobody && t.Seats[seat].Unvouched) {
		return notWatching.With()
	}
	return nil
}

func wordsOf(request *protocol.Say) (string, error) {
	if request.Phrase == "" {
		return text.Required("text", request.Text, text.MaxChat)
	}
	for _, phrase := range phrases() {
		if phrase.Key == request.Phrase && request.Text == "" {
			return phrase.Text, nil
		}
	}
	return "", badSaying.With()
}
