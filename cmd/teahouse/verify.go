package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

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
	if v.Commitment != "" && !strings.EqualFold(strings.TrimSpace(v.Commitment), record.Commitment) {
		return fmt.Errorf("commitment: the record has %s, which is not the one that you saw", record.Commitment)
	}
	if share := strings.TrimSpace(v.Entropy); v.Entropy != "" && (share == "" || !slices.Contains(record.Entropy, share)) {
		return fmt.Errorf("entropy: your share %s is not in the record, so it did not shape the deal", engine.Quote(share))
	}
	return nil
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
