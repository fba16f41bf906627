extends Object
## Vorbis takes half a millisecond to start each time that it plays. Plain samples take none.

const FLOAT_SAMPLES := 3
const FRAME_BYTES := 8


## Any thread may call this.
static func decoded(stream: AudioStream) -> AudioStreamWAV:
	var rate := int(AudioServer.get_mix_rate())
	var playback := stream.instantiate_playback()
	playback.start()
	var frames := playback.mix_audio(1, ceili(stream.get_length() * rate)).to_byte_array()
	var file := StreamPeerBuffer.new()
	file.put_data("RIFF".to_ascii_buffer())
	file.put_u32(36 + frames.size())
	file.put_data("WAVEfmt ".to_ascii_buffer())
	for word: int in [16, FLOAT_SAMPLES | 2 << 16, rate, rate * FRAME_BYTES, FRAME_BYTES | 32 << 16]:
		file.put_u32(word)
	file.put_data("data".to_ascii_buffer())
	file.put_u32(frames.size())
	file.put_data(frames)
	return AudioStreamWAV.load_from_buffer(file.data_array, {"force/mono": true})
