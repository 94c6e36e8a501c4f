#include "peripherals.h"

#include <algorithm>
#include <print>
#include <stdexcept>

#include "deploy/board/intel_hex.h"

namespace smces::emulator {
namespace {

constexpr std::uint32_t kClock = 0x5010E000;
constexpr std::uint32_t kClockStartCrystal = kClock + 0x000;
constexpr std::uint32_t kClockStartPll = kClock + 0x008;
constexpr std::uint32_t kClockConstantLatency = kClock + 0x030;
constexpr std::uint32_t kClockCrystalStarted = kClock + 0x100;

constexpr std::uint32_t kTimer = 0x500CA000;
constexpr std::uint32_t kTimerCapture = kTimer + 0x040;
constexpr std::uint32_t kTimerCompared = kTimer + 0x140;
constexpr std::uint32_t kTimerBitMode = kTimer + 0x508;
constexpr std::uint32_t kTimerPrescaler = kTimer + 0x510;
constexpr std::uint32_t kTimerChannels = kTimer + 0x540;

constexpr std::uint32_t kUart = 0x500C6000;
constexpr std::uint32_t kUartStartReceiving = kUart + 0x028;
constexpr std::uint32_t kUartStartSending = kUart + 0x050;
constexpr std::uint32_t kUartReceived = kUart + 0x14C;
constexpr std::uint32_t kUartSent = kUart + 0x168;
constexpr std::uint32_t kUartEnable = kUart + 0x500;
constexpr std::uint32_t kUartBaudRate = kUart + 0x524;
constexpr std::uint32_t kUartFraming = kUart + 0x56C;
constexpr std::uint32_t kUartSendPin = kUart + 0x604;
constexpr std::uint32_t kUartReceivePin = kUart + 0x60C;
constexpr std::uint32_t kUartReceiveBuffer = kUart + 0x704;
constexpr std::uint32_t kUartSendBuffer = kUart + 0x73C;

constexpr std::uint32_t kBufferSize = 4;  // After the register that points to the buffer.
constexpr std::uint32_t kInterruptEnable = 0x304;
constexpr std::uint32_t kNvicEnable = 0xE000E100;
constexpr std::uint32_t kNvicClearPending = 0xE000E280;

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

}  // namespace

Peripherals::Peripherals(Bus& bus, Surroundings& surroundings, std::span<std::uint8_t> ram, std::uint64_t& now,
                         bool show_pins)
    : bus_(bus), surroundings_(surroundings), ram_(ram), now_(now) {
  add_clock();
  add_timer();
  add_uart();
  add_port(0, 0x5010A000, show_pins);
  add_port(1, 0x500D8200, show_pins);
  add_port(2, 0x50050400, show_pins);
  add_watchdog(0x50108000, secure_watchdog_);
  add_watchdog(0x50109000, watchdog_);
  for (std::uint32_t word = 0; word < 9; ++word) {
    bus_.hold_set_bits(kNvicEnable + 4 * word);
    bus_.hold(kNvicClearPending + 4 * word);
  }
}

void Peripherals::add_clock() {
  std::uint32_t& started = bus_.hold(kClockCrystalStarted);
  bus_.task(kClockStartPll, [this] { pll_started_ = true; });
  bus_.task(kClockStartCrystal, [this, &started] {
    require(pll_started_, "a start of the crystal before the PLL (erratum 39)");
    started = 1;
  });
  bus_.task(kClockConstantLatency, [] {});
}

std::uint64_t Peripherals::cycles_per_count() const { return 8ULL << (bus_.read(kTimerPrescaler) & 15U); }

std::uint64_t Peripherals::timer_count() const {
  return timer_start_ == kNever ? 0 : (now_ - timer_start_) / cycles_per_count();
}

// Channel 0 compares, and the others capture.
void Peripherals::add_timer() {
  const std::uint32_t& bit_mode = bus_.hold(kTimerBitMode);
  bus_.hold(kTimerPrescaler, 4);
  bus_.hold_set_bits(kTimer + kInterruptEnable);
  bus_.task(kTimer, [this, &bit_mode] {
    require(bit_mode == 3, "a timer of fewer than 32 bits, which is not modelled");
    timer_start_ = now_;
  });
  for (std::uint32_t channel = 1; channel < 6; ++channel) {
    std::uint32_t& captured = bus_.hold(kTimerChannels + 4 * channel);
    bus_.task(kTimerCapture + 4 * channel, [this, &captured] { captured = static_cast<std::uint32_t>(timer_count()); });
  }
  bus_.on_write(kTimerChannels, [this](std::uint32_t value) {
    require(timer_start_ != kNever, "a compare value for a timer that is not running, which is not modelled");
    const std::uint64_t count = timer_count();
    alarm_ = timer_start_ + (count + 1 + static_cast<std::uint32_t>(value - count - 1)) * cycles_per_count();
  });
  bus_.on_read(kTimerCompared, [this] { return now_ >= alarm_; });
  bus_.on_write(kTimerCompared, [this](std::uint32_t /*value*/) {
    if (now_ >= alarm_) alarm_ += cycles_per_count() << 32U;
  });
}

void Peripherals::check_uart() const {
  require(bus_.read(kUartEnable) == 8, "a transfer on a serial port that is not enabled");
  require(bus_.read(kUartBaudRate) == 0x01D60000 && bus_.read(kUartFraming) == 0x1000,
          "a serial port that is not at 115200 baud, 8N1");
  require(bus_.read(kUartSendPin) == 0x24 && bus_.read(kUartReceivePin) == 0x25,
          "a serial port that is not on the kit's pins");
}

std::span<std::uint8_t> Peripherals::dma_buffer(std::uint32_t pointer_register) const {
  check_uart();
  const std::uint64_t offset = bus_.read(pointer_register) - kBoardRamStart;
  const std::uint32_t size = bus_.read(pointer_register + kBufferSize) & 0xFFFFU;
  require(offset + size <= ram_.size(), "a DMA buffer outside RAM");
  return ram_.subspan(offset, size);
}

bool Peripherals::has_received() {
  while (!receiving_.empty()) {
    const std::optional<std::uint8_t> byte = surroundings_.receive();
    if (!byte) break;
    receiving_[0] = *byte;
    receiving_ = receiving_.subspan(1);
    received_ = received_ || receiving_.empty();
  }
  return received_;
}

// Bytes take no time, and none is lost.
void Peripherals::add_uart() {
  for (const std::uint32_t setting : {kUartEnable, kUartBaudRate, kUartFraming, kUartSendPin, kUartReceivePin})
    bus_.hold(setting);
  for (const std::uint32_t buffer : {kUartReceiveBuffer, kUartSendBuffer}) {
    bus_.hold(buffer);
    bus_.hold(buffer + kBufferSize);
  }
  bus_.hold_set_bits(kUart + kInterruptEnable);
  std::uint32_t& sent = bus_.hold(kUartSent);
  bus_.task(kUartStartSending, [this, &sent] {
    surroundings_.send(dma_buffer(kUartSendBuffer));
    sent = 1;
  });
  bus_.task(kUartStartReceiving, [this] { receiving_ = dma_buffer(kUartReceiveBuffer); });
  bus_.on_read(kUartReceived, [this] { return has_received(); });
  bus_.on_write(kUartReceived, [this](std::uint32_t value) { received_ = value != 0; });
}

void Peripherals::add_port(int number, std::uint32_t base, bool show_pins) {
  constexpr std::uint32_t kPins = 32;
  const auto setting = [this, base](std::uint32_t pin) { return bus_.read(base + 0x080 + 4 * pin); };
  for (std::uint32_t pin = 0; pin < kPins; ++pin) bus_.hold(base + 0x080 + 4 * pin, 2);
  std::uint32_t& out = bus_.hold(base);
  const auto drive = [=, &out](std::uint32_t levels) {
    for (std::uint32_t pin = 0; show_pins && pin < kPins; ++pin) {
      if (((levels ^ out) >> pin & setting(pin) & 1U) != 0)
        std::println("P{}.{:02} {}", number, pin, levels >> pin & 1U);
    }
    out = levels;
  };
  bus_.on_write(base, drive);
  bus_.on_write(base + 0x004, [drive, &out](std::uint32_t pins) { drive(out | pins); });
  bus_.on_write(base + 0x008, [drive, &out](std::uint32_t pins) { drive(out & ~pins); });
  // Only a pull-up makes an input high, and Button 0 pulls P1.13 down.
  bus_.on_read(base + 0x00C, [this, setting, number] {
    std::uint32_t levels = 0;
    for (std::uint32_t pin = 0; pin < kPins; ++pin) levels |= setting(pin) == 0xC ? 1U << pin : 0;
    return number == 1 && surroundings_.button_is_down() ? levels & ~(1U << 13U) : levels;
  });
}

void Peripherals::add_watchdog(std::uint32_t base, std::uint64_t& expiry) {
  const std::uint32_t& ticks = bus_.hold(base + 0x504, UINT32_MAX);
  const auto wind = [this, &ticks, &expiry] { expiry = now_ + (ticks + 1ULL) * kCyclesPerSecond / 32768; };
  bus_.hold(base + 0x50C, 1);
  bus_.task(base, wind);
  bus_.on_write(base + 0x600, [wind, &expiry](std::uint32_t value) {
    if (value == 0x6E524635 && expiry != kNever) wind();
  });
}

std::uint32_t Peripherals::watchdog_reset() const {
  return (now_ >= secure_watchdog_ ? 2U : 0U) | (now_ >= watchdog_ ? 4U : 0U);
}

bool Peripherals::can_wake(std::uint32_t base, std::uint32_t event_bit, std::uint32_t irq) const {
  return (bus_.read(base + kInterruptEnable) >> event_bit & bus_.read(kNvicEnable + irq / 32 * 4) >> irq % 32 & 1U) !=
         0;
}

void Peripherals::sleep() {
  using Cycles = std::chrono::duration<std::int64_t, std::ratio<1, kCyclesPerSecond>>;
  const std::uint64_t end = std::min({can_wake(kTimer, 16, 202) ? alarm_ : kNever, watchdog_, secure_watchdog_});
  const bool listens = can_wake(kUart, 19, 198);
  require(end != kNever, "a sleep that neither the timer nor a watchdog will end");
  while (now_ < end && !(listens && has_received()) && !surroundings_.switched_off()) {
    const auto start = std::chrono::steady_clock::now();
    surroundings_.listen(std::chrono::ceil<std::chrono::nanoseconds>(Cycles(end - now_)));
    now_ = std::min(end, now_ + std::chrono::ceil<Cycles>(std::chrono::steady_clock::now() - start).count());
  }
}

}  // namespace smces::emulator
