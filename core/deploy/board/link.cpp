#include "deploy/board/link.h"

#include <cstring>
#include <format>

#include "deploy/board/board_error.h"
#include "deploy/board/serial_port.h"

namespace smces {
namespace {

[[noreturn]] void wrong_firmware() {
  throw BoardError(Trouble::WrongFirmware, "the board runs another firmware than this one; flash it again");
}

}  // namespace

link_status LinkAnswer::status() const {
  link_status status{};
  if (payload.size() == sizeof status) std::memcpy(&status, payload.data(), sizeof status);
  if (status.version != LINK_VERSION || status.clock_hz == 0) wrong_firmware();
  return status;
}

void LinkAnswer::copy_actions(std::span<float> actions) const {
  if (payload.size() != actions.size_bytes()) wrong_firmware();
  std::memcpy(actions.data(), payload.data(), actions.size_bytes());
}

AnswerReader::AnswerReader(std::size_t longest_frame)
    : message_(longest_frame), decoder_{.message = message_.data(), .capacity = message_.size()} {}

AnswerReader::Heard AnswerReader::take(std::string_view bytes, link_header request) {
  Heard heard;
  for (const char byte : bytes) {
    const int size = frame_feed(&decoder_, static_cast<std::uint8_t>(byte));
    heard.damaged = heard.damaged || size == FRAME_CORRUPT;
    link_header header{};
    if (std::cmp_less(size, sizeof header)) continue;
    std::memcpy(&header, message_.data(), sizeof header);
    heard_our_firmware_ = true;
    if (header.result == LINK_CORRUPT) {
      heard.damaged = true;
    } else if (header.type == request.type && header.sequence == request.sequence) {
      heard.answer = {header.result, std::string(message_.begin() + sizeof header, message_.begin() + size)};
    }
  }
  return heard;
}

// Sequences start anywhere, so that an answer which an earlier program left unread is not taken for ours.
Link::Link(const std::filesystem::path& port, std::chrono::milliseconds patience)
    : name_(port),
      port_(open_serial_port(port)),
      patience_(patience),
      sequence_(static_cast<std::uint16_t>(deadline_in({}).time_since_epoch().count())) {}

link_status Link::arm() {
  status();  // The board is there, and has finished its self-test.
  try {
    return command(LINK_ARM, "the board will not arm, because its self-test failed; flash it again", 1);
  } catch (const BoardError& error) {
    if (error.trouble != Trouble::NoAnswer && error.trouble != Trouble::CorruptFrames) throw;
    throw BoardError(error.trouble,
                     "the request to arm or its answer was lost, so the board may be armed; look at LED 0, or ask "
                     "with 'smces board'");
  }
}

link_status Link::disarm() {
  try {
    return command(LINK_DISARM, "");
  } catch (const BoardError& error) {
    if (error.trouble != Trouble::CorruptFrames || !heard_our_firmware()) throw;
    return command(LINK_DISARM, "", 20 * kTries);
  }
}

link_status Link::begin_episode() {
  return command(LINK_BEGIN_EPISODE, "the board's outputs are on; disarm it first, with Button 0");
}

link_status Link::command(std::uint8_t type, const char* when_refused, int tries) {
  const LinkAnswer answer = ask(type, {}, tries);
  const link_status status = answer.status();
  if (answer.result != LINK_DONE) throw BoardError(Trouble::Refused, when_refused);
  return status;
}

bool Link::step(std::span<const float> inputs, std::span<float> actions) {
  const LinkAnswer answer = ask(LINK_STEP, inputs);
  if (answer.result == LINK_REFUSED) {
    throw BoardError(Trouble::Refused,
                     "the board has left processor in the loop, as it does on a reset or a press of Button 0; start "
                     "again");
  }
  answer.copy_actions(actions);
  return answer.result == LINK_DONE;
}

LinkAnswer Link::ask(std::uint8_t type, std::span<const float> payload, int tries) {
  const link_header header{.type = type, .sequence = ++sequence_};
  std::string message(reinterpret_cast<const char*>(&header), sizeof header);
  message.append(reinterpret_cast<const char*>(payload.data()), payload.size_bytes());
  std::string wire(FRAME_WIRE_BYTES(message.size()), '\0');
  wire.resize(frame_encode(reinterpret_cast<const std::uint8_t*>(message.data()), message.size(),
                           reinterpret_cast<std::uint8_t*>(wire.data())));

  bool corrupt = false;
  for (int tried = 0; tried < tries; ++tried) {
    if (!port_.write(wire, deadline_in(patience_))) lost();
    AnswerReader::Heard heard = await(header);
    if (heard.answer) return *std::move(heard.answer);
    corrupt = corrupt || heard.damaged;
  }
  if (corrupt) {
    throw BoardError(Trouble::CorruptFrames,
                     std::format("frames on {} arrived corrupt, and {} tries did not help; close other programs that "
                                 "use the port, or try another USB cable",
                                 name_.string(), tries));
  }
  throw BoardError(Trouble::NoAnswer,
                   std::format("the board does not answer on {}; press its reset button and try again. The kit has two "
                               "serial ports, and --port must name the second",
                               name_.string()));
}

/// Until the answer, a corrupt frame or the deadline.
AnswerReader::Heard Link::await(link_header request) {
  const Deadline deadline = deadline_in(patience_);
  for (;;) {
    const std::optional<std::string> bytes = port_.read(deadline);
    if (!bytes) lost();
    AnswerReader::Heard heard = reader_.take(*bytes, request);
    if (heard.answer || heard.damaged || bytes->empty()) return heard;
  }
}

void Link::lost() const {
  throw BoardError(
      Trouble::Disconnected,
      std::format("the connection on {} was lost; plug the board's cable back in and try again", name_.string()));
}

}  // namespace smces
