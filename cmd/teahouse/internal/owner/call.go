package owner

import (
	"context"
	"encoding/json"
)

// Call sends a value as JSON, unless it is nil, and reads the answer.
func (c Client) Call(ctx context.Context, method, path string, value, answer any) (err error) {
	var body []byte
	if value != nil {
		if body, err = json.Marshal(value); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	response, err := c.send(ctx, method, path, body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if json.NewDecoder(response.Body).Decode(answer) != nil {
		return c.notAHouse(response)
	}
	return nil
}
