package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"teahouse/engine"
	"teahouse/engine/games"
)

type verifyCommand struct {
	File       string `arg:"" help:"A record saved from /records/TABLE/HAND, or - for standard input."`
	Commitment string `placeholder:"HEX" help:"The commitment that you saw before the deal."`
	Entropy    string `placeholder:"HEX" help:"The entropy that you sent for it."`
}

func (v *verifyCommand) Run(streams *console) error {
	saved, err := v.read(streams.in)
	if err != nil {
		return err
	}
	record, err := engine.ParseRecord(saved)
	if err == nil {
		err = v.check(record)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", v.File, err)
	}
	_, err = io.WriteString(streams.out, v.summary(record))
	return err
}

// read stops one byte past the limit, which is enough for the parser to refuse.
func (v *verifyCommand) read(source io.Reader) ([]byte, error) {
	if v.File != "-" {
		file, err := os.Open(v.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source = file
	}
	return io.ReadAll(io.LimitReader(source, engine.MaxRecordSize+1))
}

func (v *verifyCommand) check(record engine.Record) error {
	if err := games.Catalogue().Verify(record); err != nil {
		return err
	}
	if v.Commitment != "" {
		if err := checkCommitment(typedHex(v.Commitment), record.Commitment); err != nil {
			return err
		}
	}
	if v.Entropy != "" {
		return checkShare(typedHex(v.Entropy), record.Entropy)
	}
	return nil
}

// checkCommitment tells a slip in copying from a different commitment, which would be cheating.
func checkCommitment(seen, recorded string) error {
	whole := len(recorded)
	switch {
	case strings.EqualFold(seen, recorded):
		return nil
	case seen == "" || len(seen) > whole || strings.Trim(strings.ToLower(seen), "0123456789abcdef") != "":
		return fmt.Errorf("--commitment: %s is not %d hex digits; copy it again", engine.Quote(seen), whole)
	case strings.EqualFold(seen, recorded[:len(seen)]):
		return fmt.Errorf("--commitment is incomplete: its %d digits agree with the record, but it takes all %d to prove the deal", len(seen), whole)
	case len(seen) < whole:
		return fmt.Errorf("--commitment is incomplete, with %d of %d digits. If those are its first, the record's %s is not the one that you saw", len(seen), whole, recorded)
	}
	return fmt.Errorf("commitment: the record has %s, which is not the one that you saw", recorded)
}

// checkShare matches exactly, since a share's capitals and length shape the deal too.
func checkShare(sent string, shares []string) error {
	begins := func(share string) bool { return strings.HasPrefix(strings.ToLower(share), strings.ToLower(sent)) }
	switch at := slices.IndexFunc(shares, begins); {
	case !engine.ValidEntropy(sent):
		return fmt.Errorf("--entropy: %s is not 1 to 64 hex digits; copy it again", engine.Quote(sent))
	case slices.Contains(shares, sent):
		return nil
	case at >= 0:
		return fmt.Errorf("--entropy is incomplete, or in other capitals: the record has %s; give yours exactly as it was sent", shares[at])
	}
	return fmt.Errorf("entropy: your share %s is not in the record, so it did not shape the deal", engine.Quote(sent))
}

// typedHex drops what comes with digits copied from a screen: spaces, quotes, invisible marks and an ellipsis.
func typedHex(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Quotation_Mark) || r == '…' || r == '.' {
			return -1
		}
		return r
	}, text)
}

func (v *verifyCommand) summary(record engine.Record) string {
	winners := "nobody"
	if len(record.Result.Winners) > 0 {
		winners = "seat " + strings.ReplaceAll(strings.Trim(fmt.Sprint(record.Result.Winners), "[]"), " ", " and seat ")
	}
	proof := "The record is consistent. To prove the deal fair, also give the --commitment that you saw and the --entropy that you sent."
	if v.Commitment != "" && v.Entropy != "" {
		proof = "The secret was fixed before your entropy, and the deal follows from both."
	}
	return fmt.Sprintf("ok: %s/%s, %d seats, %d moves, %s, won by %s\ncommitment %s\n%s\n",
		record.Game, record.Rules, record.Seats, len(record.Moves), record.Result.Ending, winners, record.Commitment, proof)
}
