<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Account</name>
    <message>
        <source>That is below the floor of %L1, and so a failure.</source>
        <translation>Das liegt unter dem Mindestertrag von %L1 und gilt daher als Fehlschlag.</translation>
    </message>
    <message>
        <source>What if: counterexample %L1 from an edited start</source>
        <translation>Was wäre, wenn: Gegenbeispiel %L1 mit geändertem Startzustand</translation>
    </message>
    <message>
        <source>What if: sampled scenario %L1 from an edited start</source>
        <translation>Was wäre, wenn: gezogenes Szenario %L1 mit geändertem Startzustand</translation>
    </message>
    <message>
        <source>Counterexample %L1 did not replay as stored</source>
        <translation>Gegenbeispiel %L1 verlief anders als gespeichert</translation>
    </message>
    <message>
        <source>Counterexample %L1</source>
        <translation>Gegenbeispiel %L1</translation>
    </message>
    <message>
        <source>The certified policy on sampled scenario %L1</source>
        <translation>Das zertifizierte Regelgesetz im gezogenen Szenario %L1</translation>
    </message>
    <message>
        <source>The latest policy, without a valid certificate, on sampled scenario %L1</source>
        <translation>Das neueste Regelgesetz, ohne gültiges Zertifikat, im gezogenen Szenario %L1</translation>
    </message>
    <message>
        <source>The run has “%1” at step %2, with a return of %3. Another build or processor can round differently.</source>
        <translation>Im Lauf steht „%1“ bei Schritt %2, mit einem Ertrag von %3. Ein anderer Build oder Prozessor kann anders runden.</translation>
    </message>
    <message>
        <source>This start may lie outside the region, so it says nothing of a certificate.</source>
        <translation>Dieser Startzustand kann außerhalb des Gebiets liegen und sagt daher nichts über ein Zertifikat aus.</translation>
    </message>
    <message>
        <source>Certified policy</source>
        <translation>Zertifiziertes Regelgesetz</translation>
    </message>
    <message>
        <source>Latest policy</source>
        <translation>Neuestes Regelgesetz</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The scenario is from a larger region than the certified one.</source>
        <translation>Das Szenario stammt aus einem größeren Gebiet als dem zertifizierten.</translation>
    </message>
    <message>
        <source>A certificate bounds the chance of such scenarios, and does not rule them out.</source>
        <translation>Ein Zertifikat beschränkt die Wahrscheinlichkeit solcher Szenarien, schließt sie aber nicht aus.</translation>
    </message>
</context>
<context>
    <name>BundledProject</name>
    <message>
        <source>Cartpole in MuJoCo</source>
        <translation>Wagenpendel in MuJoCo</translation>
    </message>
    <message>
        <source>The cartpole in a second simulator, for checking a policy that was made on the equations.</source>
        <translation>Dasselbe Wagenpendel in einem zweiten Simulator, zur Gegenprobe.</translation>
    </message>
    <message>
        <source>Cartpole</source>
        <translation>Wagenpendel</translation>
    </message>
    <message>
        <source>Balance a pole on a cart and bring the cart to the middle of a short rail, with noisy sensors.</source>
        <translation>Den Stab balancieren und den Wagen zur Mitte fahren, bei Sensorrauschen.</translation>
    </message>
    <message>
        <source>Gantry crane</source>
        <translation>Portalkran</translation>
    </message>
    <message>
        <source>Carry a hanging load 5 m as fast as the limits on swing and speed allow, without passing the end stop.</source>
        <translation>Eine Last schnell 5 m weit fahren, mit Grenzen für Pendeln und Tempo.</translation>
    </message>
    <message>
        <source>Warehouse inventory</source>
        <translation>Lagerbestand</translation>
    </message>
    <message>
        <source>Order stock two periods ahead of a seasonal demand, at the least cost, and never run out. Discrete time.</source>
        <translation>Zwei Perioden vor saisonaler Nachfrage günstig bestellen, ohne Fehlbestand. Zeitdiskret.</translation>
    </message>
    <message>
        <source>DC motor speed under an unknown load</source>
        <translation>Gleichstrommotor unter Last</translation>
    </message>
    <message>
        <source>Reach a commanded speed under an unknown load, with an integrator as the controller&apos;s memory.</source>
        <translation>Die Drehzahl bei unbekannter Last regeln, mit einem Integrator im Regler.</translation>
    </message>
    <message>
        <source>Inverted pendulum</source>
        <translation>Inverses Pendel</translation>
    </message>
    <message>
        <source>Swing a motor-driven pendulum of uncertain mass back upright, and settle it within 2 s.</source>
        <translation>Ein angetriebenes Pendel unsicherer Masse aufrichten und binnen 2 s ausregeln.</translation>
    </message>
    <message>
        <source>Quadrotor through waypoints</source>
        <translation>Wegpunktflug</translation>
    </message>
    <message>
        <source>Fly from waypoint to waypoint with motor lag, a step of delay, an uncertain airframe, biased sensors and gusts.</source>
        <translation>Ein Quadrokopter mit trägen Motoren, Totzeit, Sensoroffsets und Böen.</translation>
    </message>
    <message>
        <source>Quadrotor</source>
        <translation>Quadrokopter</translation>
    </message>
    <message>
        <source>Fly a 291 g quadrotor to a hover by its four rotor thrusts, with noisy sensors.</source>
        <translation>291 g mit vier Rotoren in den Schwebeflug bringen, bei Sensorrauschen.</translation>
    </message>
    <message>
        <source>Steam boiler</source>
        <translation>Dampfkessel</translation>
    </message>
    <message>
        <source>Hold a drum at 8,500 kPa by its firing rate, with a slow furnace and an unknown steam demand.</source>
        <translation>8500 kPa halten, bei träger Feuerung und unbekanntem Dampfbedarf.</translation>
    </message>
    <message>
        <source>%1, noisy</source>
        <translation>%1, verrauscht</translation>
    </message>
    <message>
        <source>%1 with 1% noise on every sensor and actuator.</source>
        <translation>%1 mit 1&#xa0;% Rauschen auf jedem Sensor und Aktor.</translation>
    </message>
    <message>
        <source>Safety-Gymnasium&apos;s %1: %2 under a speed limit.</source>
        <translation>%1 aus Safety-Gymnasium: %2 mit Tempolimit.</translation>
    </message>
    <message>
        <source>Gymnasium&apos;s Ant-v4: run forward on four legs, without flipping or leaping.</source>
        <translation>Ant-v4 aus Gymnasium: auf vier Beinen laufen, ohne Überschlag oder Sprung.</translation>
    </message>
    <message>
        <source>Gymnasium&apos;s HalfCheetah-v4: run forward.</source>
        <translation>HalfCheetah-v4 aus Gymnasium: vorwärts laufen.</translation>
    </message>
    <message>
        <source>Gymnasium&apos;s Hopper-v4: hop forward on one leg, and never fall.</source>
        <translation>Hopper-v4 aus Gymnasium: auf einem Bein vorwärts hüpfen, ohne zu fallen.</translation>
    </message>
    <message>
        <source>Gymnasium&apos;s Humanoid-v4: run forward upright, and never fall.</source>
        <translation>Humanoid-v4 aus Gymnasium: aufrecht laufen, ohne zu fallen.</translation>
    </message>
    <message>
        <source>Gymnasium&apos;s InvertedDoublePendulum-v4: keep two poles upright on a cart.</source>
        <translation>InvertedDoublePendulum-v4 aus Gymnasium: zwei Stäbe auf einem Wagen aufrecht halten.</translation>
    </message>
    <message>
        <source>Gymnasium&apos;s InvertedPendulum-v4: keep a pole upright on a cart.</source>
        <translation>InvertedPendulum-v4 aus Gymnasium: einen Stab auf einem Wagen aufrecht halten.</translation>
    </message>
    <message>
        <source>Gymnasium&apos;s Swimmer-v4: swim forward through a viscous fluid.</source>
        <translation>Swimmer-v4 aus Gymnasium: durch eine zähe Flüssigkeit schwimmen.</translation>
    </message>
    <message>
        <source>Gymnasium&apos;s Walker2d-v4: run forward on two legs, and never fall.</source>
        <translation>Walker2d-v4 aus Gymnasium: auf zwei Beinen laufen, ohne zu fallen.</translation>
    </message>
    <message>
        <source>Balancing robot</source>
        <translation>Balancierroboter</translation>
    </message>
    <message>
        <source>Stand on two wheels with only an IMU and encoders, a step of delay and an uncertain load.</source>
        <translation>Auf zwei Rädern stehen, nur mit IMU und Drehgebern, bei Totzeit und unsicherer Last.</translation>
    </message>
    <message>
        <source>Buck converter</source>
        <translation>Abwärtswandler</translation>
    </message>
    <message>
        <source>Start a 5 V supply from rest and settle within 2 % in 2 ms, whatever the input voltage and the load.</source>
        <translation>5 V hochfahren und in 2 ms auf 2&#xa0;% ausregeln, bei jeder Eingangsspannung und Last.</translation>
    </message>
</context>
<context>
    <name>CertificateText</name>
    <message>
        <source>With %1% confidence, the chance that a scenario breaks a constraint within %2 s, or returns less than %3, is at most %4%.</source>
        <translation>Mit einer Konfidenz von %1&#xa0;% beträgt die Wahrscheinlichkeit, dass ein Szenario innerhalb von %2 s eine Nebenbedingung verletzt oder einen Ertrag unter %3 liefert, höchstens %4&#xa0;%.</translation>
    </message>
    <message>
        <source>What it covers</source>
        <translation>Geltungsbereich</translation>
    </message>
    <message>
        <source>The project&apos;s model, at the control instants, over the starts below. It says nothing of the real machine, of the time after the horizon, or of any single start.</source>
        <translation>Das Modell des Projekts, zu den Abtastzeitpunkten, über die unten genannten Startzustände. Es sagt nichts über die reale Anlage, die Zeit nach dem Horizont oder einen einzelnen Startzustand aus.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Startzustände</translation>
    </message>
    <message>
        <source>Region growth</source>
        <translation>Gebietswachstum</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>%1 steps at %2 Hz; sub-steps in each: %3</source>
        <translation>%1 Schritte bei %2 Hz; Teilschritte je Schritt: %3</translation>
    </message>
    <message>
        <source>Risk and doubt</source>
        <translation>Risiko und Irrtum</translation>
    </message>
    <message>
        <source>ε = %1 and δ = %2</source>
        <translation>ε = %1 und δ = %2</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>%1 in attempt %2, which spent %3 of δ; seed %4</source>
        <translation>%1 in Versuch %2, der %3 von δ verbraucht hat; Seed %4</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Policy SHA-256</source>
        <translation>Regelgesetz-SHA-256</translation>
    </message>
    <message>
        <source>Problem SHA-256</source>
        <translation>Problem-SHA-256</translation>
    </message>
    <message>
        <source>Model files</source>
        <translation>Modelldateien</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>P of the starts&apos; ellipsoid sᵀPs ≤ 1</source>
        <translation>P des Startellipsoids sᵀPs ≤ 1</translation>
    </message>
</context>
<context>
    <name>EngineMessage</name>
    <message>
        <source>this smces cannot use MPI: %1</source>
        <translation>Dieses smces kann MPI nicht verwenden: %1</translation>
    </message>
    <message>
        <source>rank %1 failed: @2</source>
        <translation>Rang %1 ist gescheitert: @2</translation>
    </message>
    <message>
        <source>rank %1 computes other numbers than rank 0; give all ranks the same build of smces and the same type of processor</source>
        <translation>Rang %1 berechnet andere Zahlen als Rang 0; geben Sie allen Rängen denselben Build von smces und denselben Prozessortyp</translation>
    </message>
    <message>
        <source>the ranks cannot exchange more than 2 GB at once</source>
        <translation>Die Ränge können nicht mehr als 2 GB auf einmal austauschen</translation>
    </message>
    <message>
        <source>cannot load %1 from %2; an LMI region needs DSDP 5.8</source>
        <translation>%1 lässt sich nicht aus %2 laden; ein LMI-Gebiet braucht DSDP 5.8</translation>
    </message>
    <message>
        <source>the plant cannot be linearised: state &apos;%1&apos; is not a finite number once &apos;%2&apos; moves from %3; move region.centre, or give region.radii</source>
        <translation>Die Regelstrecke lässt sich nicht linearisieren: Zustand „%1“ ist keine endliche Zahl, sobald „%2“ von %3 abweicht; verschieben Sie region.centre oder geben Sie region.radii an</translation>
    </message>
    <message>
        <source>the plant cannot be linearised: state &apos;%1&apos; jumps as &apos;%2&apos; passes %3; smooth the jump (with tanh for sign, say), move region.centre, or give region.radii</source>
        <translation>Die Regelstrecke lässt sich nicht linearisieren: Zustand „%1“ springt, wenn „%2“ den Wert %3 durchläuft; glätten Sie den Sprung (etwa mit tanh statt sign), verschieben Sie region.centre oder geben Sie region.radii an</translation>
    </message>
    <message>
        <source>the LMI takes 1 to %1 states and 1 to %1 actions, and this plant has %2 and %3; give region.radii instead</source>
        <translation>Die LMI erlaubt 1 bis %1 Zustände und 1 bis %1 Stellgrößen, diese Regelstrecke hat aber %2 und %3; geben Sie stattdessen region.radii an</translation>
    </message>
    <message>
        <source>the sizes of the LMI&apos;s model, limits and variables differ</source>
        <translation>Die Dimensionen von Modell, Grenzen und Variablen der LMI stimmen nicht überein</translation>
    </message>
    <message>
        <source>the LMI&apos;s decay factor is %1 a step, and must be above 0 and at most 1; @2</source>
        <translation>Der Abklingfaktor der LMI beträgt %1 je Schritt und muss größer als 0 und höchstens 1 sein; @2</translation>
    </message>
    <message>
        <source>the linear model of state &apos;%1&apos; is not finite; move region.centre, or give region.radii</source>
        <translation>Das lineare Modell von Zustand „%1“ ist nicht endlich; verschieben Sie region.centre oder geben Sie region.radii an</translation>
    </message>
    <message>
        <source>the LMI is infeasible: the limit of state &apos;%1&apos; leaves it no room (%2); widen the limit, or move region.centre</source>
        <translation>Die LMI ist unlösbar: Die Grenze von Zustand „%1“ lässt ihm keinen Spielraum (%2); erweitern Sie die Grenze oder verschieben Sie region.centre</translation>
    </message>
    <message>
        <source>the LMI needs finite room on both sides of the trim of action &apos;%1&apos;, which has %2; change its range, or move region.centre</source>
        <translation>Die LMI braucht beiderseits des Trimmwerts der Stellgröße „%1“ endlichen Spielraum, sie hat aber %2; ändern Sie ihren Bereich oder verschieben Sie region.centre</translation>
    </message>
    <message>
        <source>the plant cannot be stabilised: no action reaches a mode of @1, which does not decay by itself; add an action that drives it, move region.centre, or give region.radii</source>
        <translation>Die Regelstrecke ist nicht stabilisierbar: Keine Stellgröße erreicht eine Mode (@1), die nicht von selbst abklingt; ergänzen Sie eine Stellgröße, die auf sie wirkt, verschieben Sie region.centre oder geben Sie region.radii an</translation>
    </message>
    <message>
        <source>the plant cannot decay at this rate: no action reaches a mode of @1, which decays at only %2% of it; lower region.decay below that</source>
        <translation>Die Regelstrecke kann nicht so schnell abklingen: Keine Stellgröße erreicht eine Mode (@1), die nur mit %2&#xa0;% dieser Rate abklingt; senken Sie region.decay darunter</translation>
    </message>
    <message>
        <source>the LMI&apos;s ellipsoid is unbounded along @1, where there is no limit; add a constraint or region.limits for it</source>
        <translation>Das Ellipsoid der LMI ist in einer Richtung ohne Grenze unbeschränkt (@1); ergänzen Sie dafür eine Nebenbedingung oder region.limits</translation>
    </message>
    <message>
        <source>the LMI is degenerate: its ellipsoid is too thin across @1 to compute; lower region.decay, widen the actions&apos; ranges, or give region.radii</source>
        <translation>Die LMI ist entartet: Ihr Ellipsoid ist in einer Richtung (@1) zu dünn für die Berechnung; verringern Sie region.decay, erweitern Sie die Stellbereiche oder geben Sie region.radii an</translation>
    </message>
    <message>
        <source>the SDP solver failed with status %1</source>
        <translation>Der SDP-Löser ist mit Status %1 gescheitert</translation>
    </message>
    <message>
        <source>state &apos;%1&apos; is not a finite number one period later; move region.centre, or give region.radii</source>
        <translation>Zustand „%1“ ist eine Periode später keine endliche Zahl; verschieben Sie region.centre oder geben Sie region.radii an</translation>
    </message>
    <message>
        <source>action &apos;%1&apos; would have to be about %2, outside its range [%3, %4]; widen the range, move region.centre, or give region.radii</source>
        <translation>Stellgröße „%1“ müsste etwa %2 betragen, außerhalb ihres Bereichs [%3, %4]; erweitern Sie den Bereich, verschieben Sie region.centre oder geben Sie region.radii an</translation>
    </message>
    <message>
        <source>state &apos;%1&apos; keeps moving, by %2 a period under the best action; move region.centre to a point of rest, or give region.radii</source>
        <translation>Zustand „%1“ bewegt sich auch bei bester Stellgröße um %2 je Periode weiter; legen Sie region.centre in eine Ruhelage oder geben Sie region.radii an</translation>
    </message>
    <message>
        <source>no action holds the plant still at the region&apos;s centre: @1</source>
        <translation>Keine Stellgröße hält die Regelstrecke in der Mitte des Gebiets in Ruhe: @1</translation>
    </message>
    <message>
        <source>cannot make a pipe: %1</source>
        <translation>Eine Pipe lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>%1 did not start: %2; check its installation</source>
        <translation>%1 ließ sich nicht starten: %2; prüfen Sie die Installation</translation>
    </message>
    <message>
        <source>%1 has said nothing for %2 minutes and was ended; try again</source>
        <translation>%1 hat %2 Minuten lang nichts ausgegeben und wurde beendet; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>%1 takes no more input</source>
        <translation>%1 nimmt keine Eingaben mehr an</translation>
    </message>
    <message>
        <source>stopped on request; if the board was being programmed, flash it again before you use it</source>
        <translation>Auf Wunsch gestoppt; falls das Board gerade programmiert wurde, flashen Sie es vor der Verwendung erneut</translation>
    </message>
    <message>
        <source>@1. The emulator models only the pins, the timer, the serial port and the watchdog, so hooks that use more need a real board</source>
        <translation>@1. Der Emulator bildet nur Pins, Timer, seriellen Port und Watchdog nach; Hooks, die mehr verwenden, brauchen ein echtes Board</translation>
    </message>
    <message>
        <source>smces-emulator ended without a word</source>
        <translation>smces-emulator endete ohne Meldung</translation>
    </message>
    <message>
        <source>smces-emulator crashed</source>
        <translation>smces-emulator ist abgestürzt</translation>
    </message>
    <message>
        <source>the control period of %1 s is beyond the firmware&apos;s limit of %2 s; export it as C instead</source>
        <translation>Die Abtastperiode von %1 s überschreitet die Grenze der Firmware von %2 s; exportieren Sie stattdessen als C</translation>
    </message>
    <message>
        <source>the policy is too slow for the board: with the control loop a step takes an estimated %1 µs, and may take %2% of the period of %3 µs; certify a smaller network, or a rate of at most %4 Hz</source>
        <translation>Das Regelgesetz ist zu langsam für das Board: Mit der Regelschleife dauert ein Schritt geschätzt %1 µs, erlaubt sind %2&#xa0;% der Periode von %3 µs; zertifizieren Sie ein kleineres Netz oder eine Abtastrate von höchstens %4 Hz</translation>
    </message>
    <message>
        <source>the firmware&apos;s sources are missing; install the workbench again</source>
        <translation>Die Quellen der Firmware fehlen; installieren Sie die Workbench neu</translation>
    </message>
    <message>
        <source>exporting would replace this file, which is not from an earlier export in this format; choose another folder</source>
        <translation>Der Export würde diese Datei ersetzen, die nicht aus einem früheren Export in diesem Format stammt; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>the firmware is too large for the board&apos;s %1 KiB of flash and %2 KiB of RAM; certify a smaller network</source>
        <translation>Die Firmware ist zu groß für die %1 KiB Flash und %2 KiB RAM des Boards; zertifizieren Sie ein kleineres Netz</translation>
    </message>
    <message>
        <source>the firmware in %1 does not build; mend this and try again:</source>
        <translation>Die Firmware in %1 lässt sich nicht bauen; beheben Sie Folgendes und versuchen Sie es erneut:</translation>
    </message>
    <message>
        <source>%1 is refused: @2; take out what puts it there and build again</source>
        <translation>%1 wird abgelehnt: @2; entfernen Sie die Ursache und bauen Sie erneut</translation>
    </message>
    <message>
        <source>west is not on PATH; activate the Python environment of your Zephyr workspace and start again</source>
        <translation>west ist nicht im PATH; aktivieren Sie die Python-Umgebung Ihres Zephyr-Workspace und beginnen Sie erneut</translation>
    </message>
    <message>
        <source>there is no such folder; name your west workspace</source>
        <translation>Diesen Ordner gibt es nicht; geben Sie Ihren West-Workspace an</translation>
    </message>
    <message>
        <source>the serial port of board %1 was not found, so it can be neither disarmed nor checked; name the kit&apos;s second port with --port</source>
        <translation>Der serielle Port von Board %1 wurde nicht gefunden, daher lässt es sich weder unscharf schalten noch prüfen; geben Sie den zweiten Port des Kits mit --port an</translation>
    </message>
    <message>
        <source>Disarmed the firmware that the board was running.</source>
        <translation>Die auf dem Board laufende Firmware wurde unscharf geschaltet.</translation>
    </message>
    <message>
        <source>No firmware of ours answered a request to disarm, as is usual on a new board.</source>
        <translation>Keine unserer Firmwares hat auf die Aufforderung zum Unscharfschalten geantwortet, wie bei einem neuen Board üblich.</translation>
    </message>
    <message>
        <source>the certificate&apos;s scenarios are 0 to %1</source>
        <translation>Die Szenarien des Zertifikats sind 0 bis %1</translation>
    </message>
    <message>
        <source>The emulator runs the image, with its serial port at %1.</source>
        <translation>Der Emulator führt das Image aus, mit seinem seriellen Port unter %1.</translation>
    </message>
    <message>
        <source>the firmware does not answer on the emulator; check that every hook returns, and waits for no hardware</source>
        <translation>Die Firmware antwortet im Emulator nicht; prüfen Sie, ob jeder Hook zurückkehrt und keiner auf Hardware wartet</translation>
    </message>
    <message>
        <source>Board %1 is programmed, verified and reset.</source>
        <translation>Board %1 ist programmiert, geprüft und zurückgesetzt.</translation>
    </message>
    <message>
        <source>The image takes %1 bytes of flash and %2 of RAM.</source>
        <translation>Das Image belegt %1 Byte Flash und %2 Byte RAM.</translation>
    </message>
    <message>
        <source>the board on %1 runs another policy than the one that was flashed; check that the port belongs to this board, and flash it again</source>
        <translation>Auf dem Board an %1 läuft ein anderes Regelgesetz als das geflashte; prüfen Sie, ob der Port zu diesem Board gehört, und flashen Sie erneut</translation>
    </message>
    <message>
        <source>the emulator runs only the bare firmware; use --target board</source>
        <translation>Der Emulator führt nur die Bare-Metal-Firmware aus; verwenden Sie --target board</translation>
    </message>
    <message>
        <source>line %1 of the HEX file is damaged</source>
        <translation>Zeile %1 der HEX-Datei ist beschädigt</translation>
    </message>
    <message>
        <source>line %1 of the HEX file writes to %2, outside the board&apos;s flash, which could lock the chip for good</source>
        <translation>Zeile %1 der HEX-Datei schreibt nach %2, außerhalb des Flashs des Boards, was den Chip dauerhaft sperren könnte</translation>
    </message>
    <message>
        <source>the HEX file is cut short</source>
        <translation>Die HEX-Datei ist unvollständig</translation>
    </message>
    <message>
        <source>the board runs another firmware than this one; flash it again</source>
        <translation>Auf dem Board läuft eine andere Firmware als diese; flashen Sie es erneut</translation>
    </message>
    <message>
        <source>the board will not arm, because its self-test failed; flash it again</source>
        <translation>Das Board lässt sich nicht scharf schalten, weil es den Selbsttest nicht bestanden hat; flashen Sie es erneut</translation>
    </message>
    <message>
        <source>the request to arm or its answer was lost, so the board may be armed; look at LED 0, or ask with &apos;smces board&apos;</source>
        <translation>Die Aufforderung zum Scharfschalten oder ihre Antwort ging verloren, das Board kann also scharf sein; sehen Sie auf LED 0 oder fragen Sie mit „smces board“ nach</translation>
    </message>
    <message>
        <source>the board&apos;s outputs are on; disarm it first, with Button 0</source>
        <translation>Die Ausgänge des Boards sind eingeschaltet; schalten Sie es zuerst mit Button 0 unscharf</translation>
    </message>
    <message>
        <source>the board has left processor in the loop, as it does on a reset or a press of Button 0; start again</source>
        <translation>Das Board hat Processor-in-the-Loop verlassen, wie nach einem Reset oder einem Druck auf Button 0; beginnen Sie erneut</translation>
    </message>
    <message>
        <source>frames on %1 arrived corrupt, and %2 tries did not help; close other programs that use the port, or try another USB cable</source>
        <translation>Rahmen an %1 kamen beschädigt an, auch nach %2 Versuchen; schließen Sie andere Programme, die den Port verwenden, oder versuchen Sie ein anderes USB-Kabel</translation>
    </message>
    <message>
        <source>the board does not answer on %1; press its reset button and try again. The kit has two serial ports, and --port must name the second</source>
        <translation>Das Board antwortet nicht an %1; drücken Sie seine Reset-Taste und versuchen Sie es erneut. Das Kit hat zwei serielle Ports, und --port muss den zweiten nennen</translation>
    </message>
    <message>
        <source>the connection on %1 was lost; plug the board&apos;s cable back in and try again</source>
        <translation>Die Verbindung an %1 ist abgerissen; stecken Sie das Kabel des Boards wieder ein und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>this nrfutil has no &apos;device&apos; command; run &apos;nrfutil install device&apos;. If that fails too, it is the old Python program, so install Nordic&apos;s present one</source>
        <translation>Dieses nrfutil hat keinen Befehl „device“; führen Sie „nrfutil install device“ aus. Schlägt auch das fehl, ist es das alte Python-Programm; installieren Sie dann das aktuelle von Nordic</translation>
    </message>
    <message>
        <source>@1 is on PATH. Install probe-rs (0.26 or later), or Nordic&apos;s nrfutil with SEGGER&apos;s J-Link software and then &apos;nrfutil install device&apos;. The emulator needs neither</source>
        <translation>Im PATH liegt @1. Installieren Sie probe-rs (ab 0.26), oder nrfutil von Nordic mit der J-Link-Software von SEGGER und danach „nrfutil install device“. Der Emulator braucht keines von beiden</translation>
    </message>
    <message>
        <source>%1 finds no nRF54L15-DK; connect its IMCU USB port with a cable that carries data, and switch it on</source>
        <translation>%1 findet kein nRF54L15-DK; schließen Sie seinen USB-Port IMCU mit einem Datenkabel an und schalten Sie es ein</translation>
    </message>
    <message>
        <source>probe %1 does not say that it is on an nRF54L15-DK, so its chip was left alone; if it is, add --serial-number %1</source>
        <translation>Debug-Adapter %1 gibt sich nicht als Teil eines nRF54L15-DK zu erkennen, daher blieb sein Chip unberührt; ist er es doch, ergänzen Sie --serial-number %1</translation>
    </message>
    <message>
        <source>@1; choose among %2 with --serial-number, by the number on the kit&apos;s label</source>
        <translation>@1; wählen Sie mit --serial-number unter %2, anhand der Nummer auf dem Etikett des Kits</translation>
    </message>
    <message>
        <source>board %1 went away while it was being programmed, and may hold half an image; plug its cable back in and flash it again</source>
        <translation>Board %1 verschwand beim Programmieren und enthält womöglich ein halbes Image; stecken Sie sein Kabel wieder ein und flashen Sie es erneut</translation>
    </message>
    <message>
        <source>the chip is locked, and was left as it is. Unlocking erases all that is on it, for good; to agree to that, add --erase-locked</source>
        <translation>Der Chip ist gesperrt und blieb unverändert. Entsperren löscht seinen gesamten Inhalt unwiederbringlich; um dem zuzustimmen, ergänzen Sie --erase-locked</translation>
    </message>
    <message>
        <source>the board does not hold what was written to it, so do not use it as it is; flash it again, and if that fails too, try another cable or USB port</source>
        <translation>Das Board enthält nicht, was geschrieben wurde, verwenden Sie es also nicht so; flashen Sie es erneut, und versuchen Sie notfalls ein anderes Kabel oder einen anderen USB-Port</translation>
    </message>
    <message>
        <source>%1 may not open the board&apos;s USB device; install the udev rules that come with %1 or SEGGER&apos;s J-Link software, then plug the board in again</source>
        <translation>%1 darf das USB-Gerät des Boards nicht öffnen; installieren Sie die udev-Regeln von %1 oder der J-Link-Software von SEGGER und stecken Sie das Board neu ein</translation>
    </message>
    <message>
        <source>%1 failed; check that it is up to date and that no debugger holds the board, and try again. It said:</source>
        <translation>%1 ist gescheitert; prüfen Sie, ob es aktuell ist und kein Debugger das Board belegt, und versuchen Sie es erneut. Seine Meldung:</translation>
    </message>
    <message>
        <source>you may not open the serial port %1; join the group that owns it (on most systems: sudo usermod -aG dialout $USER) and log in again</source>
        <translation>Sie dürfen den seriellen Port %1 nicht öffnen; treten Sie der Gruppe bei, der er gehört (meist: sudo usermod -aG dialout $USER), und melden Sie sich neu an</translation>
    </message>
    <message>
        <source>cannot use %1 as a serial port: %2; check the cable, close other programs that use the port, or name another with --port</source>
        <translation>%1 lässt sich nicht als serieller Port verwenden: %2; prüfen Sie das Kabel, schließen Sie andere Programme, die den Port verwenden, oder geben Sie mit --port einen anderen an</translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation>Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>%1 is neither in %2 nor on PATH. It comes with the workbench&apos;s environment, so install that again</source>
        <translation>%1 liegt weder in %2 noch im PATH. Es gehört zur Umgebung der Workbench; installieren Sie diese neu</translation>
    </message>
    <message>
        <source>attempt %1 has no certificate; &apos;smces show&apos; lists those that do</source>
        <translation>Versuch %1 hat kein Zertifikat; „smces show“ nennt die Versuche, die eines haben</translation>
    </message>
    <message>
        <source>%1 is refused: @2. @3</source>
        <translation>%1 wird abgelehnt: @2. @3</translation>
    </message>
    <message>
        <source>the run holds an outside ONNX policy, whose arithmetic is ONNX Runtime&apos;s and has no form in C; &apos;smces synthesize PROJECT --from FILE.onnx&apos; makes it a controller that has, with a new attempt</source>
        <translation>Der Lauf enthält ein externes ONNX-Regelgesetz, dessen Arithmetik die von ONNX Runtime ist und keine Form in C hat; „smces synthesize PROJEKT --from DATEI.onnx“ macht daraus mit einem neuen Versuch einen Regler, der sie hat</translation>
    </message>
    <message>
        <source>only --format c takes a prefix</source>
        <translation>Nur --format c erlaubt ein Präfix</translation>
    </message>
    <message>
        <source>these lists differ in length: %1 and %2</source>
        <translation>Diese Listen sind verschieden lang: %1 und %2</translation>
    </message>
    <message>
        <source>this needs a condition such as &apos;x &gt; 0&apos;, not a number</source>
        <translation>Hier ist eine Bedingung wie „x &gt; 0“ nötig, keine Zahl</translation>
    </message>
    <message>
        <source>the range is empty; write clip(value, low, high)</source>
        <translation>Der Bereich ist leer; schreiben Sie clip(Wert, Untergrenze, Obergrenze)</translation>
    </message>
    <message>
        <source>write interp(value, [x1, x2, ...], [y1, y2, ...]), with two lists of the same length</source>
        <translation>Schreiben Sie interp(Wert, [x1, x2, ...], [y1, y2, ...]), mit zwei gleich langen Listen</translation>
    </message>
    <message>
        <source>the table&apos;s x values must be fixed numbers in rising order</source>
        <translation>Die x-Werte der Tabelle müssen feste Zahlen in aufsteigender Folge sein</translation>
    </message>
    <message>
        <source>the project&apos;s expressions need more than the limit of %1 operations</source>
        <translation>Die Ausdrücke des Projekts brauchen mehr als die zulässigen %1 Operationen</translation>
    </message>
    <message>
        <source>an index must be a fixed whole number</source>
        <translation>Ein Index muss eine feste ganze Zahl sein</translation>
    </message>
    <message>
        <source>%1 is outside this list, whose entries are 0 to %2</source>
        <translation>%1 liegt außerhalb dieser Liste, deren Einträge von 0 bis %2 reichen</translation>
    </message>
    <message>
        <source>this slice is empty</source>
        <translation>Dieser Ausschnitt ist leer</translation>
    </message>
    <message>
        <source>this list is empty</source>
        <translation>Diese Liste ist leer</translation>
    </message>
    <message>
        <source>this list is longer than the limit of %1 entries</source>
        <translation>Diese Liste hat mehr als die zulässigen %1 Einträge</translation>
    </message>
    <message>
        <source>this is a list of %1 numbers, but one is needed; use an index, sum, norm, min or max</source>
        <translation>Dies ist eine Liste von %1 Zahlen, nötig ist aber eine einzelne; verwenden Sie einen Index, sum, norm, min oder max</translation>
    </message>
    <message>
        <source>this is a number, but a condition such as &apos;abs(x) &lt; 1&apos; is needed</source>
        <translation>Dies ist eine Zahl, nötig ist aber eine Bedingung wie „abs(x) &lt; 1“</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos;</source>
        <translation>Unbekannter Name „%1“</translation>
    </message>
    <message>
        <source>these signals form a cycle: %1 -&gt; %2</source>
        <translation>Diese Signale bilden einen Zyklus: %1 -&gt; %2</translation>
    </message>
    <message>
        <source>signals refer to each other more than %1 deep</source>
        <translation>Signale verweisen über mehr als %1 Ebenen aufeinander</translation>
    </message>
    <message>
        <source>unknown function &apos;%1&apos;</source>
        <translation>Unbekannte Funktion „%1“</translation>
    </message>
    <message>
        <source>%1 takes 1 argument, not %2</source>
        <translation>%1 erwartet 1 Argument, nicht %2</translation>
    </message>
    <message>
        <source>%1 takes %2 arguments, not %3</source>
        <translation>%1 erwartet %2 Argumente, nicht %3</translation>
    </message>
    <message>
        <source>this number is out of range</source>
        <translation>Diese Zahl liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>the expression nests deeper than %1 levels</source>
        <translation>Der Ausdruck ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>expected @1, but the text ends</source>
        <translation>Erwartet wird @1, aber der Text endet</translation>
    </message>
    <message>
        <source>expected @1, but found &apos;%2&apos;</source>
        <translation>Erwartet wird @1, hier steht aber „%2“</translation>
    </message>
    <message>
        <source>@1; write &apos;%2&apos;</source>
        <translation>@1; schreiben Sie „%2“</translation>
    </message>
    <message>
        <source>expected @1, but found &apos;,&apos;; decimals take a point</source>
        <translation>Erwartet wird @1, hier steht aber „,“; Dezimalzahlen schreiben Sie mit Punkt</translation>
    </message>
    <message>
        <source>@1, a no-break space; type an ordinary one</source>
        <translation>@1, ein geschütztes Leerzeichen; geben Sie ein gewöhnliches ein</translation>
    </message>
    <message>
        <source>the model has no actuators, and no joint with an effort limit; add an [[action]] with a joint&apos;s name and a range for each joint that a motor drives</source>
        <translation>Das Modell hat keine Aktoren und kein Gelenk mit Kraftgrenze; ergänzen Sie für jedes motorisch angetriebene Gelenk eine [[action]] mit dem Namen des Gelenks und einem Bereich</translation>
    </message>
    <message>
        <source>action &apos;%1&apos; has no range, and is no actuator or joint of the model</source>
        <translation>Stellgröße „%1“ hat keinen Bereich und ist weder Aktor noch Gelenk des Modells</translation>
    </message>
    <message>
        <source>the model sets no limit on &apos;%1&apos;; list the actions in [[action]] tables, with name = &quot;%1&quot; and a range</source>
        <translation>Das Modell setzt für „%1“ keine Grenze; führen Sie die Stellgrößen in Tabellen [[action]] auf, mit name = &quot;%1&quot; und einem Bereich</translation>
    </message>
    <message>
        <source>%1 takes %2 numbers, but this gives %3</source>
        <translation>%1 erwartet %2 Zahlen, dies liefert aber %3</translation>
    </message>
    <message>
        <source>%1 takes 1 number, but this gives %2</source>
        <translation>%1 erwartet 1 Zahl, dies liefert aber %2</translation>
    </message>
    <message>
        <source>action &apos;%1&apos; drives nothing: use it under [plant.drive], or name it after an actuator or joint</source>
        <translation>Stellgröße „%1“ wirkt auf nichts: Verwenden Sie sie unter [plant.drive] oder benennen Sie sie nach einem Aktor oder Gelenk</translation>
    </message>
    <message>
        <source>MuJoCo cannot load %1: @2</source>
        <translation>MuJoCo kann %1 nicht laden: @2</translation>
    </message>
    <message>
        <source>@1; put the file there, or mend the model&apos;s path to it</source>
        <translation>@1; legen Sie die Datei dort ab oder korrigieren Sie ihren Pfad im Modell</translation>
    </message>
    <message>
        <source>a control period at %1 Hz is %2 of the model&apos;s timesteps of %3 s, but must be a whole number of them; use rate_hz = %4, or change the model&apos;s step with timestep = %5</source>
        <translation>Eine Abtastperiode bei %1 Hz umfasst %2 Zeitschritte des Modells zu je %3 s, muss aber ein ganzes Vielfaches sein; verwenden Sie rate_hz = %4 oder ändern Sie den Schritt des Modells mit timestep = %5</translation>
    </message>
    <message>
        <source>the model has no keyframe &apos;%1&apos;</source>
        <translation>Das Modell hat keinen Keyframe „%1“</translation>
    </message>
    <message>
        <source>the model has no joint, so nothing in it can move</source>
        <translation>Das Modell hat kein Gelenk, darin kann sich also nichts bewegen</translation>
    </message>
    <message>
        <source>write contact.A.B, with the names of two geoms or bodies</source>
        <translation>Schreiben Sie contact.A.B, mit den Namen zweier Geoms oder Körper</translation>
    </message>
    <message>
        <source>&apos;nominal&apos; differs from object to object, so write it under [plant.set] itself</source>
        <translation>„nominal“ ist von Objekt zu Objekt verschieden; schreiben Sie es daher direkt unter [plant.set]</translation>
    </message>
    <message>
        <source>%1 is set once for each scenario, so it can use only parameters and &apos;nominal&apos;</source>
        <translation>%1 wird einmal je Szenario gesetzt und kann daher nur Parameter und „nominal“ verwenden</translation>
    </message>
    <message>
        <source>&apos;nominal&apos; is the model&apos;s own value, and has a meaning only under [plant.set]</source>
        <translation>„nominal“ ist der Wert aus dem Modell und hat nur unter [plant.set] eine Bedeutung</translation>
    </message>
    <message>
        <source>the action &apos;%1&apos; has the name of something else; rename one of them</source>
        <translation>Die Stellgröße „%1“ heißt wie etwas anderes; benennen Sie eines von beiden um</translation>
    </message>
    <message>
        <source>%1 = %2 is outside the range [%3, %4] of action &apos;%5&apos;</source>
        <translation>%1 = %2 liegt außerhalb des Bereichs [%3, %4] der Stellgröße „%5“</translation>
    </message>
    <message>
        <source>the network does not fit its controller, or holds a number beyond 1e15</source>
        <translation>Das Netz passt nicht zu seinem Regler oder enthält eine Zahl jenseits von 1e15</translation>
    </message>
    <message>
        <source>float32, bit for bit as in the exported C</source>
        <translation>float32, bitgenau wie im exportierten C</translation>
    </message>
    <message>
        <source>the stored policy is damaged: @1</source>
        <translation>Das gespeicherte Regelgesetz ist beschädigt: @1</translation>
    </message>
    <message>
        <source>the board will not have &apos;%1&apos;, which is part of the true plant; the controller sees observations, commands, memory, its last action and fixed parameters</source>
        <translation>Das Board kennt „%1“ nicht, denn es gehört zur wahren Regelstrecke; der Regler sieht Messgrößen, Sollwerte, Reglerspeicher, seine letzte Stellgröße und feste Parameter</translation>
    </message>
    <message>
        <source>the board will not have the episode&apos;s time &apos;t&apos;; count it in a [[memory]] if you need it</source>
        <translation>Das Board kennt die Zeit „t“ der Episode nicht; zählen Sie sie bei Bedarf in einem [[memory]] mit</translation>
    </message>
    <message>
        <source>the board will not have &apos;%1&apos;, which is an uncertain parameter; use its nominal value as a fixed one</source>
        <translation>Das Board kennt „%1“ nicht, denn es ist ein unsicherer Parameter; verwenden Sie seinen Nennwert als festen Parameter</translation>
    </message>
    <message>
        <source>policy.baseline needs one expression for each of the %1 actions, but has %2</source>
        <translation>policy.baseline braucht für jede der %1 Stellgrößen einen Ausdruck, hat aber %2</translation>
    </message>
    <message>
        <source>@1 has no bit-exact form on the board, so the controller cannot use it; tabulate it with interp, or make it an observation</source>
        <translation>@1 hat auf dem Board keine bitgenaue Form und ist daher im Regler nicht verwendbar; tabellieren Sie den Wert mit interp oder machen Sie ihn zur Messgröße</translation>
    </message>
    <message>
        <source>the controller needs the number %1, which float32 cannot hold</source>
        <translation>Der Regler braucht die Zahl %1, die float32 nicht darstellen kann</translation>
    </message>
    <message>
        <source>the project adds its policy.baseline to the network&apos;s output, but the ONNX model gives the whole action; remove policy.baseline to start from it</source>
        <translation>Das Projekt addiert seine policy.baseline zum Ausgang des Netzes, das ONNX-Modell liefert aber die ganze Stellgröße; entfernen Sie policy.baseline, um mit ihm zu beginnen</translation>
    </message>
    <message>
        <source>the ONNX model reads &apos;%1&apos;, which is not among the project&apos;s policy.inputs; add it there, or remove policy.inputs</source>
        <translation>Das ONNX-Modell liest „%1“, was nicht unter den policy.inputs des Projekts steht; ergänzen Sie es dort oder entfernen Sie policy.inputs</translation>
    </message>
    <message>
        <source>the ONNX model&apos;s last layer has %1 units, but a controller needs one for each of the %2 actions</source>
        <translation>Die letzte Schicht des ONNX-Modells hat %1 Neuronen, ein Regler braucht aber eines für jede der %2 Stellgrößen</translation>
    </message>
    <message>
        <source>the ONNX model was exported from a controller with other inputs, memory, baseline or action ranges than the project&apos;s; give the project those of the one that it came from</source>
        <translation>Das ONNX-Modell wurde aus einem Regler exportiert, dessen Eingänge, Reglerspeicher, Basisregler oder Stellbereiche von denen des Projekts abweichen; geben Sie dem Projekt die des Ursprungsprojekts</translation>
    </message>
    <message>
        <source>the ONNX model does not compute what its layers would as a plain multilayer perceptron; export it without reshaping between them. &apos;smces verify&apos; takes the model as it is</source>
        <translation>Das ONNX-Modell berechnet nicht, was seine Schichten als einfaches mehrschichtiges Perzeptron ergäben; exportieren Sie es ohne Umformungen dazwischen. „smces verify“ nimmt das Modell, wie es ist</translation>
    </message>
    <message>
        <source>the ONNX model draws random numbers in @1, so a certificate could not be replayed; export the deterministic policy (the mean action, in evaluation mode)</source>
        <translation>Das ONNX-Modell zieht Zufallszahlen (@1), ein Zertifikat wäre also nicht wiederholbar; exportieren Sie das deterministische Regelgesetz (die mittlere Stellgröße, im Evaluationsmodus)</translation>
    </message>
    <message>
        <source>the ONNX model has @1 of the domain &apos;%2&apos;, which is not a standard numerical operator; export the policy with those alone, before any optimiser has rewritten it</source>
        <translation>Das ONNX-Modell enthält etwas aus der Domäne „%2“, das kein numerischer Standardoperator ist (@1); exportieren Sie das Regelgesetz nur mit solchen, bevor ein Optimierer es umgeschrieben hat</translation>
    </message>
    <message>
        <source>the ONNX model keeps the tensor &apos;%1&apos; in an external data file, which a certificate would not cover; save it as one file (in PyTorch, export with external_data=False)</source>
        <translation>Das ONNX-Modell hält den Tensor „%1“ in einer externen Datendatei, die ein Zertifikat nicht abdecken würde; speichern Sie es als eine Datei (in PyTorch mit external_data=False exportieren)</translation>
    </message>
    <message>
        <source>the policy is not an ONNX model, or is cut short; export it as ONNX, as torch.onnx.export does</source>
        <translation>Das Regelgesetz ist kein ONNX-Modell oder unvollständig; exportieren Sie es als ONNX, wie es torch.onnx.export tut</translation>
    </message>
    <message>
        <source>@1 cannot become part of a controller: @2. &apos;smces verify&apos; takes the model as it is</source>
        <translation>@1 kann nicht Teil eines Reglers werden: @2. „smces verify“ nimmt das Modell, wie es ist</translation>
    </message>
    <message>
        <source>the ONNX model&apos;s output &apos;%1&apos; holds %2 numbers, but must hold %3; use a policy that was made for this project</source>
        <translation>Der Ausgang „%1“ des ONNX-Modells enthält %2 Zahlen, muss aber %3 enthalten; verwenden Sie ein Regelgesetz, das für dieses Projekt erstellt wurde</translation>
    </message>
    <message>
        <source>ONNX Runtime %1 cannot run the model; export it again, with a common opset such as 17. It says: %2</source>
        <translation>ONNX Runtime %1 kann das Modell nicht ausführen; exportieren Sie es erneut, mit einem gängigen Opset wie 17. Die Meldung: %2</translation>
    </message>
    <message>
        <source>ONNX Runtime %1 on the CPU, one observation at a time</source>
        <translation>ONNX Runtime %1 auf der CPU, jeweils ein Messvektor</translation>
    </message>
    <message>
        <source>the ONNX model&apos;s &apos;%1&apos; has the type %2; export a policy with continuous actions, in float32 or float64</source>
        <translation>„%1“ hat im ONNX-Modell den Typ %2; exportieren Sie ein Regelgesetz mit kontinuierlichen Stellgrößen, in float32 oder float64</translation>
    </message>
    <message>
        <source>the ONNX model has the input %1, but must take @2 in the shape [%3], [1, %3] or [batch, %3]; export it so, or give the project the observations that the policy was trained on</source>
        <translation>Das ONNX-Modell hat den Eingang %1, muss aber @2 in der Form [%3], [1, %3] oder [batch, %3] annehmen; exportieren Sie es so oder geben Sie dem Projekt die Messgrößen, mit denen das Regelgesetz trainiert wurde</translation>
    </message>
    <message>
        <source>the ONNX model&apos;s memory needs the input &apos;%1&apos;, the output &apos;%2&apos; and a list of numbers under &apos;%3&apos; in the metadata; export it again</source>
        <translation>Der Speicher des ONNX-Modells braucht den Eingang „%1“, den Ausgang „%2“ und in den Metadaten eine Zahlenliste unter „%3“; exportieren Sie es erneut</translation>
    </message>
    <message>
        <source>the ONNX model has %1 inputs (%2), but the project gives %3 observations and %4 commands; export it with one input of %5 numbers, the observations first</source>
        <translation>Das ONNX-Modell hat %1 Eingänge (%2), das Projekt liefert aber %3 Messgrößen und %4 Sollwerte; exportieren Sie es mit einem Eingang aus %5 Zahlen, die Messgrößen zuerst</translation>
    </message>
    <message>
        <source>it is not clear which of the ONNX model&apos;s outputs (%1) holds the project&apos;s %2 actions; name that one &apos;action&apos;</source>
        <translation>Es ist unklar, welcher Ausgang des ONNX-Modells (%1) die %2 Stellgrößen des Projekts enthält; nennen Sie ihn „action“</translation>
    </message>
    <message>
        <source>the time window of constraint &apos;%1&apos; holds no step; constraints are checked every %2 s, from %3 s to %4 s</source>
        <translation>Das Zeitfenster der Nebenbedingung „%1“ enthält keinen Schritt; Nebenbedingungen werden alle %2 s geprüft, von %3 s bis %4 s</translation>
    </message>
    <message>
        <source>the region cannot grow along &apos;%1&apos;, which no constraint limits; add one, or say how far to grow with limits = { &quot;%1&quot; = ... }</source>
        <translation>Das Gebiet kann entlang „%1“ nicht wachsen, da keine Nebenbedingung es dort begrenzt; ergänzen Sie eine oder geben Sie mit limits = { &quot;%1&quot; = ... } an, wie weit es wachsen soll</translation>
    </message>
    <message>
        <source>the region reaches %1 along &apos;%2&apos;, which is already past its limit of %3</source>
        <translation>Das Gebiet reicht entlang „%2“ bis %1 und damit schon über seine Grenze von %3 hinaus</translation>
    </message>
    <message>
        <source>the region&apos;s centre leaves &apos;%1&apos; no room within the constraints</source>
        <translation>Die Mitte des Gebiets lässt „%1“ innerhalb der Nebenbedingungen keinen Spielraum</translation>
    </message>
    <message>
        <source>the LMI&apos;s gain needs the whole state, but the observations do not determine &apos;%1&apos;; observe it, or write policy.baseline yourself</source>
        <translation>Die Rückführung der LMI braucht den ganzen Zustand, aber die Messgrößen bestimmen „%1“ nicht; messen Sie diesen Zustand oder schreiben Sie policy.baseline selbst</translation>
    </message>
    <message>
        <source>the LMI cannot be solved: @1</source>
        <translation>Die LMI lässt sich nicht lösen: @1</translation>
    </message>
    <message>
        <source>the stored solution of the LMI is damaged: %1</source>
        <translation>Die gespeicherte Lösung der LMI ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the plant&apos;s dynamics cannot use prev; keep the earlier value in a state with &apos;next&apos;</source>
        <translation>Die Dynamik der Regelstrecke kann prev nicht verwenden; halten Sie den früheren Wert in einem Zustand mit „next“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the controller&apos;s memory, which the plant cannot read</source>
        <translation>„%1“ ist Reglerspeicher, den die Regelstrecke nicht lesen kann</translation>
    </message>
    <message>
        <source>prev reaches back one step only; keep older values in a state with &apos;next&apos;</source>
        <translation>prev reicht nur einen Schritt zurück; halten Sie ältere Werte in einem Zustand mit „next“</translation>
    </message>
    <message>
        <source>parameter &apos;%1&apos; is not a fixed, finite number; what varies belongs under [signals]</source>
        <translation>Parameter „%1“ ist keine feste, endliche Zahl; was sich ändert, gehört unter [signals]</translation>
    </message>
    <message>
        <source>the stored solution of the LMI is damaged</source>
        <translation>Die gespeicherte Lösung der LMI ist beschädigt</translation>
    </message>
    <message>
        <source>this network has %1 weights, more than the limit of %2</source>
        <translation>Dieses Netz hat %1 Gewichte, mehr als die zulässigen %2</translation>
    </message>
    <message>
        <source>the project has no policy.baseline to run alone</source>
        <translation>Das Projekt hat keine policy.baseline, die allein laufen könnte</translation>
    </message>
    <message>
        <source>the start region already breaks constraint &apos;%1&apos; (%2) at @3, by %4; shrink or move the region, or let the constraint begin later with &apos;from&apos;</source>
        <translation>Das Startgebiet verletzt bereits die Nebenbedingung „%1“ (%2), um %4 (Stelle: @3); verkleinern oder verschieben Sie das Gebiet, oder lassen Sie die Nebenbedingung mit „from“ später beginnen</translation>
    </message>
    <message>
        <source>a MuJoCo plant is shown by its own model; remove [visual]</source>
        <translation>Eine MuJoCo-Strecke wird durch ihr eigenes Modell dargestellt; entfernen Sie [visual]</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;</source>
        <translation>Unbekannter Schlüssel „%1“</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos; in %2</source>
        <translation>Unbekannter Schlüssel „%1“ in %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a date or time, which no field takes</source>
        <translation>„%1“ ist ein Datum oder eine Uhrzeit, was kein Feld annimmt</translation>
    </message>
    <message>
        <source>these files extend each other in a cycle</source>
        <translation>Diese Dateien erweitern einander im Kreis</translation>
    </message>
    <message>
        <source>this is not valid TOML. %1</source>
        <translation>Dies ist kein gültiges TOML. %1</translation>
    </message>
    <message>
        <source>extends must be the name of a project file in quotes, or a list of them</source>
        <translation>extends muss der Name einer Projektdatei in Anführungszeichen sein oder eine Liste solcher Namen</translation>
    </message>
    <message>
        <source>there is no @1 &apos;%2&apos;</source>
        <translation>Nicht vorhanden: @1 „%2“</translation>
    </message>
    <message>
        <source>write --set section.key=value</source>
        <translation>Schreiben Sie --set abschnitt.schlüssel=wert</translation>
    </message>
    <message>
        <source>the project has no &apos;%1&apos; under [%2], and nothing uses it</source>
        <translation>Das Projekt hat kein „%1“ unter [%2], und nichts verwendet es</translation>
    </message>
    <message>
        <source>this comes from %1, and cannot be changed so from here</source>
        <translation>Dies stammt aus %1 und lässt sich von hier aus nicht so ändern</translation>
    </message>
    <message>
        <source>the file would not be valid TOML; edit its text instead</source>
        <translation>Die Datei wäre kein gültiges TOML mehr; bearbeiten Sie stattdessen ihren Text</translation>
    </message>
    <message>
        <source>a project that this one extends has something else under that name</source>
        <translation>Ein Projekt, auf dem dieses aufbaut, hat unter diesem Namen etwas anderes</translation>
    </message>
    <message>
        <source>this list cannot be added to from here</source>
        <translation>Diese Liste lässt sich von hier aus nicht ergänzen</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is already used</source>
        <translation>Der Name „%1“ ist bereits vergeben</translation>
    </message>
    <message>
        <source>%1 must be @2, but is @3</source>
        <translation>%1 muss @2 sein, ist aber @3</translation>
    </message>
    <message>
        <source>%1 must be a whole number, but is %2</source>
        <translation>%1 muss eine ganze Zahl sein, ist aber %2</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>%1 is missing; add @2</source>
        <translation>%1 fehlt; ergänzen Sie @2</translation>
    </message>
    <message>
        <source>%1 must be two numbers, but has %2</source>
        <translation>%1 muss aus zwei Zahlen bestehen, hat aber %2</translation>
    </message>
    <message>
        <source>%1 is the empty range [%2, %3]; the first number must be the lower</source>
        <translation>%1 ist der leere Bereich [%2, %3]; die erste Zahl muss die kleinere sein</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 [[%2]] tables</source>
        <translation>Es gibt mehr als die zulässigen %1 Tabellen [[%2]]</translation>
    </message>
    <message>
        <source>unknown %1 &apos;%2&apos;</source>
        <translation>Unbekannter Wert „%2“ für %1</translation>
    </message>
    <message>
        <source>a delay is a whole number of control steps, from 0 to %1</source>
        <translation>Eine Totzeit ist eine ganze Zahl von Regelschritten, von 0 bis %1</translation>
    </message>
    <message>
        <source>a bias has either sigma or range; keep one</source>
        <translation>Ein Offset hat entweder sigma oder range; behalten Sie eines</translation>
    </message>
    <message>
        <source>noise.on is an empty list</source>
        <translation>noise.on ist eine leere Liste</translation>
    </message>
    <message>
        <source>a model file needs kind = &quot;mujoco&quot;</source>
        <translation>Eine Modelldatei erfordert kind = &quot;mujoco&quot;</translation>
    </message>
    <message>
        <source>write { normal = [mean, sd] } alone, with sd above 0</source>
        <translation>Schreiben Sie nur { normal = [Mittelwert, Standardabweichung] }, mit einer Standardabweichung über 0</translation>
    </message>
    <message>
        <source>format %1 needs a newer release of smces</source>
        <translation>Format %1 erfordert eine neuere Version von smces</translation>
    </message>
    <message>
        <source>%1 is neither in a folder above the project or model, nor on ROS_PACKAGE_PATH</source>
        <translation>%1 liegt weder in einem Ordner oberhalb des Projekts oder Modells noch im ROS_PACKAGE_PATH</translation>
    </message>
    <message>
        <source>the run holds no file &apos;%1&apos;</source>
        <translation>Der Lauf enthält keine Datei „%1“</translation>
    </message>
    <message>
        <source>search.population must be even, as candidates come in pairs</source>
        <translation>search.population muss gerade sein, da die Kandidaten paarweise auftreten</translation>
    </message>
    <message>
        <source>this is not valid TOML</source>
        <translation>Dies ist kein gültiges TOML</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is already used at %2</source>
        <translation>Der Name „%1“ ist bereits in %2 vergeben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a word of the expression language; choose another name</source>
        <translation>„%1“ ist ein Wort der Ausdruckssprache; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be used in expressions; a name has letters, digits and underscores, and does not start with a digit</source>
        <translation>„%1“ ist in Ausdrücken nicht verwendbar; ein Name besteht aus Buchstaben, Ziffern und Unterstrichen und beginnt nicht mit einer Ziffer</translation>
    </message>
    <message>
        <source>the plant has no state; add a [[state]] table</source>
        <translation>Die Regelstrecke hat keinen Zustand; ergänzen Sie eine Tabelle [[state]]</translation>
    </message>
    <message>
        <source>the plant has no action; add an [[action]] table</source>
        <translation>Die Regelstrecke hat keine Stellgröße; ergänzen Sie eine Tabelle [[action]]</translation>
    </message>
    <message>
        <source>action.range is missing; add the actuator&apos;s limits, as in range = [-1, 1]</source>
        <translation>action.range fehlt; ergänzen Sie die Grenzen des Stellglieds, etwa range = [-1, 1]</translation>
    </message>
    <message>
        <source>state &apos;%1&apos; has both derivative and next; keep one</source>
        <translation>Zustand „%1“ hat sowohl derivative als auch next; behalten Sie eines</translation>
    </message>
    <message>
        <source>the LMI computes the region&apos;s shape, so it takes neither radii nor a matrix</source>
        <translation>Die LMI berechnet die Form des Gebiets und nimmt daher weder radii noch matrix an</translation>
    </message>
    <message>
        <source>a matrix describes an ellipsoid by itself; it goes with neither radii nor a box</source>
        <translation>Eine Matrix beschreibt allein ein Ellipsoid; sie verträgt sich weder mit radii noch mit einem Quader</translation>
    </message>
    <message>
        <source>region.states names the rows of region.matrix, which is missing</source>
        <translation>region.states benennt die Zeilen von region.matrix, die aber fehlt</translation>
    </message>
    <message>
        <source>a MuJoCo plant&apos;s states come from its model; remove the [[state]] tables</source>
        <translation>Die Zustände einer MuJoCo-Strecke stammen aus ihrem Modell; entfernen Sie die Tabellen [[state]]</translation>
    </message>
    <message>
        <source>stored outcomes do not fit their request</source>
        <translation>Gespeicherte Ergebnisse passen nicht zu ihrer Anfrage</translation>
    </message>
    <message>
        <source>a start has the wrong length</source>
        <translation>Ein Startzustand hat die falsche Länge</translation>
    </message>
    <message>
        <source>the results still change with more than %1 sub-steps a period, so the equations are very stiff or switch sharply; simplify or smooth them, or choose the model yourself with plant.substeps</source>
        <translation>Die Ergebnisse ändern sich auch bei mehr als %1 Teilschritten je Periode noch, die Gleichungen sind also sehr steif oder schalten hart; vereinfachen oder glätten Sie sie, oder legen Sie das Modell mit plant.substeps selbst fest</translation>
    </message>
    <message>
        <source>noise of kind &quot;range&quot; is a share of an action&apos;s range, but &apos;%1&apos; is an observation; use &quot;additive&quot; or &quot;relative&quot;</source>
        <translation>Rauschen der Art &quot;range&quot; ist ein Anteil am Stellbereich, „%1“ ist aber eine Messgröße; verwenden Sie &quot;additive&quot; oder &quot;relative&quot;</translation>
    </message>
    <message>
        <source>the time window of push &apos;%1&apos; holds no step</source>
        <translation>Das Zeitfenster des Stoßes „%1“ enthält keinen Schritt</translation>
    </message>
    <message>
        <source>region.matrix must have %1 rows of %1 numbers, one for each state</source>
        <translation>region.matrix muss %1 Zeilen mit je %1 Zahlen haben, eine je Zustand</translation>
    </message>
    <message>
        <source>region.matrix is not symmetric: row %1 has %3 in column %2, but row %2 has %4 in column %1</source>
        <translation>region.matrix ist nicht symmetrisch: Zeile %1 hat %3 in Spalte %2, Zeile %2 aber %4 in Spalte %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is named twice</source>
        <translation>„%1“ ist doppelt genannt</translation>
    </message>
    <message>
        <source>region.matrix is not positive definite, so it describes no ellipsoid</source>
        <translation>region.matrix ist nicht positiv definit und beschreibt daher kein Ellipsoid</translation>
    </message>
    <message>
        <source>uniform in an ellipsoid: %1</source>
        <translation>gleichverteilt in einem Ellipsoid: %1</translation>
    </message>
    <message>
        <source>uniform in a tilted ellipsoid, which fills only part of the box: %1</source>
        <translation>gleichverteilt in einem gedrehten Ellipsoid, das den Quader nur teilweise füllt: %1</translation>
    </message>
    <message>
        <source>uniform in a box: %1</source>
        <translation>gleichverteilt in einem Quader: %1</translation>
    </message>
    <message>
        <source>about one point: %1</source>
        <translation>um einen Punkt: %1</translation>
    </message>
    <message>
        <source>about one point: all else at rest</source>
        <translation>um einen Punkt: alles in Ruhe</translation>
    </message>
    <message>
        <source>@1, all else at rest</source>
        <translation>@1, alles Übrige in Ruhe</translation>
    </message>
    <message>
        <source>cannot read this file; check its permissions</source>
        <translation>Diese Datei ist nicht lesbar; prüfen Sie ihre Berechtigungen</translation>
    </message>
    <message>
        <source>this is not a run file, or it is damaged</source>
        <translation>Dies ist keine Laufdatei, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>this is not a run file</source>
        <translation>Dies ist keine Laufdatei</translation>
    </message>
    <message>
        <source>this run has format %1, which needs a newer release of smces</source>
        <translation>Dieser Lauf hat das Format %1, das eine neuere Version von smces erfordert</translation>
    </message>
    <message>
        <source>another program has turned on this run&apos;s write-ahead log; &apos;PRAGMA journal_mode = DELETE&apos; turns it off</source>
        <translation>Ein anderes Programm hat das Write-Ahead-Log dieses Laufs eingeschaltet; „PRAGMA journal_mode = DELETE“ schaltet es aus</translation>
    </message>
    <message>
        <source>this is no journal of smces; move it away from the run</source>
        <translation>Dies ist kein Journal von smces; verschieben Sie es aus dem Ordner des Laufs</translation>
    </message>
    <message>
        <source>this is a project, not a run file (*.smces)</source>
        <translation>Dies ist ein Projekt, keine Laufdatei (*.smces)</translation>
    </message>
    <message>
        <source>there is no such run file</source>
        <translation>Diese Laufdatei gibt es nicht</translation>
    </message>
    <message>
        <source>the run file is damaged: another program has changed its tables</source>
        <translation>Die Laufdatei ist beschädigt: Ein anderes Programm hat ihre Tabellen geändert</translation>
    </message>
    <message>
        <source>the run file is damaged: it is cut short; copy it again</source>
        <translation>Die Laufdatei ist beschädigt: Sie ist unvollständig; kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>it holds for @1, and this is @2</source>
        <translation>Es gilt für „@1“, hier liegt aber „@2“ vor</translation>
    </message>
    <message>
        <source>%1 has changed since</source>
        <translation>%1 wurde seither geändert</translation>
    </message>
    <message>
        <source>%1 has changed since, and does not load</source>
        <translation>%1 wurde seither geändert und lässt sich nicht laden</translation>
    </message>
    <message>
        <source>the run file is damaged, or cut short: %1</source>
        <translation>Die Laufdatei ist beschädigt oder unvollständig: %1</translation>
    </message>
    <message>
        <source>the run file is damaged: %1</source>
        <translation>Die Laufdatei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the run holds no policy yet; resume it</source>
        <translation>Der Lauf enthält noch kein Regelgesetz; setzen Sie ihn fort</translation>
    </message>
    <message>
        <source>the run file is damaged: it has no %1</source>
        <translation>Die Laufdatei ist beschädigt: Es fehlt %1</translation>
    </message>
    <message>
        <source>cannot write this run: %1</source>
        <translation>Dieser Lauf lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>another program is writing this run</source>
        <translation>Ein anderes Programm schreibt gerade diesen Lauf</translation>
    </message>
    <message>
        <source>%1: cannot save the run: %2. What was saved before is intact: make room or mend the cause, then use &apos;smces resume&apos;</source>
        <translation>%1: Der Lauf lässt sich nicht speichern: %2. Was zuvor gespeichert wurde, ist unversehrt: Schaffen Sie Platz oder beheben Sie die Ursache, und verwenden Sie dann „smces resume“</translation>
    </message>
    <message>
        <source>this file exists; choose another --out, go on with &apos;smces resume&apos;, or replace it with --force</source>
        <translation>Diese Datei existiert bereits; wählen Sie ein anderes --out, machen Sie mit „smces resume“ weiter oder ersetzen Sie sie mit --force</translation>
    </message>
    <message>
        <source>the header has no column &apos;%1&apos;; it needs %2</source>
        <translation>Die Kopfzeile hat keine Spalte „%1“; nötig sind %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a finite number</source>
        <translation>„%1“ ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save it as &quot;CSV UTF-8&quot;</source>
        <translation>Dies ist kein UTF-8-Text; speichern Sie ihn als &quot;CSV UTF-8&quot;</translation>
    </message>
    <message>
        <source>this row has %1 values, but needs %2 for %3; decimals take a point</source>
        <translation>Diese Zeile hat %1 Werte, braucht aber %2 für %3; Dezimalzahlen schreiben Sie mit Punkt</translation>
    </message>
    <message>
        <source>this row has %1 values, but needs %2 for %3</source>
        <translation>Diese Zeile hat %1 Werte, braucht aber %2 für %3</translation>
    </message>
    <message>
        <source>this is a second row of words; keep one header, and delete titles and rows of units</source>
        <translation>Dies ist eine zweite Textzeile; behalten Sie eine Kopfzeile und löschen Sie Titel und Einheitenzeilen</translation>
    </message>
    <message>
        <source>@1: none, since &apos;%2&apos; fails as it is</source>
        <translation>@1: keine Reserve, da „%2“ schon so verletzt wird</translation>
    </message>
    <message>
        <source>@1: at least %2 times (@3)</source>
        <translation>@1: mindestens %2-fach (@3)</translation>
    </message>
    <message>
        <source>@1: %2 times (@3), then &apos;%4&apos; fails</source>
        <translation>@1: %2-fach (@3), dann wird „%4“ verletzt</translation>
    </message>
    <message>
        <source>this must be between 0 and 1</source>
        <translation>Dies muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>the attempt has %1 sub-steps, which is not what the plant needs</source>
        <translation>Der Versuch hat %1 Teilschritte, was nicht dem Bedarf der Regelstrecke entspricht</translation>
    </message>
    <message>
        <source>this file has no row of numbers</source>
        <translation>Diese Datei hat keine Zeile mit Zahlen</translation>
    </message>
    <message>
        <source>@1; did you mean &apos;%2&apos;?</source>
        <translation>@1; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>@1; the choices are %2</source>
        <translation>@1; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>cannot read this file: %1</source>
        <translation>Diese Datei ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>Die Datei ist größer als die zulässigen %1 MB</translation>
    </message>
    <message>
        <source>cannot write this file: %1</source>
        <translation>Diese Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>the run&apos;s checkpoint is damaged: %1</source>
        <translation>Der Sicherungspunkt des Laufs ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the policy has the @1 [%2], but the project has [%3]; list the same @1 in the same order</source>
        <translation>Das Regelgesetz hat die @1 [%2], das Projekt aber [%3]; führen Sie dieselben @1 in derselben Reihenfolge auf</translation>
    </message>
    <message>
        <source>unknown policy format &apos;%1&apos;</source>
        <translation>Unbekanntes Format „%1“ des Regelgesetzes</translation>
    </message>
    <message>
        <source>the policy&apos;s memory was made for %1 Hz, but the project runs at %2 Hz; adapt it with &apos;smces synthesize PROJECT --from RUN&apos;</source>
        <translation>Der Reglerspeicher des Regelgesetzes ist für %1 Hz ausgelegt, das Projekt läuft aber mit %2 Hz; passen Sie es mit „smces synthesize PROJEKT --from LAUF“ an</translation>
    </message>
    <message>
        <source>the policy drives &apos;%1&apos; over [%2, %3] with the safe value %4, but the project has [%5, %6] and %7; adapt it with &apos;smces synthesize PROJECT --from RUN&apos;</source>
        <translation>Das Regelgesetz stellt „%1“ im Bereich [%2, %3] mit dem sicheren Wert %4, das Projekt hat aber [%5, %6] und %7; passen Sie es mit „smces synthesize PROJEKT --from LAUF“ an</translation>
    </message>
    <message>
        <source>its network has %1 inputs, but the project&apos;s has %2</source>
        <translation>Sein Netz hat %1 Eingänge, das des Projekts aber %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size; write the hidden layers as in 8x8 or 16, or &apos;linear&apos; for none</source>
        <translation>„%1“ ist keine Größe; schreiben Sie die verdeckten Schichten wie 8x8 oder 16, oder „linear“ für keine</translation>
    </message>
    <message>
        <source>the stored attempt is not the one that its seed, policy and problem lead to</source>
        <translation>Der gespeicherte Versuch ist nicht der, der aus seinem Seed, Regelgesetz und Problem folgt</translation>
    </message>
    <message>
        <source>scenario %1 now fails: %2</source>
        <translation>Szenario %1 schlägt jetzt fehl: %2</translation>
    </message>
    <message>
        <source>every scenario passes again, but the returns differ: the lowest is %1 and was %2. Another build or type of processor rounds differently</source>
        <translation>Alle Szenarien bestehen erneut, aber die Erträge weichen ab: Der kleinste ist %1 und war %2. Ein anderer Build oder Prozessortyp rundet anders</translation>
    </message>
    <message>
        <source>this policy has not passed this attempt</source>
        <translation>Dieses Regelgesetz hat diesen Versuch nicht bestanden</translation>
    </message>
    <message>
        <source>the project has changed</source>
        <translation>Das Projekt wurde geändert</translation>
    </message>
    <message>
        <source>its figures do not follow from its project and attempt</source>
        <translation>Seine Zahlen folgen nicht aus seinem Projekt und Versuch</translation>
    </message>
    <message>
        <source>the policy has changed</source>
        <translation>Das Regelgesetz wurde geändert</translation>
    </message>
    <message>
        <source>it was made with %1 %2, and this is %3</source>
        <translation>Es wurde mit %1 %2 erstellt, hier liegt aber %3 vor</translation>
    </message>
    <message>
        <source>there is no delta to spend</source>
        <translation>Von δ ist nichts mehr übrig</translation>
    </message>
    <message>
        <source>%1 has no certificate, so its policy has no margins to measure</source>
        <translation>%1 hat kein Zertifikat, daher lassen sich keine Reserven messen</translation>
    </message>
    <message>
        <source>this is a run, but the command takes a project file; see --help</source>
        <translation>Dies ist ein Lauf, der Befehl erwartet aber eine Projektdatei; siehe --help</translation>
    </message>
    <message>
        <source>%1 has no certificate to audit</source>
        <translation>%1 hat kein Zertifikat, das sich nachprüfen ließe</translation>
    </message>
    <message>
        <source>Repeating the %1 scenarios of attempt %2.</source>
        <translation>Die %1 Szenarien von Versuch %2 werden wiederholt.</translation>
    </message>
    <message>
        <source>this run is of another sweep; choose another --out, or replace it with --force</source>
        <translation>Dieser Lauf gehört zu einer anderen Größenstudie; wählen Sie ein anderes --out oder ersetzen Sie ihn mit --force</translation>
    </message>
    <message>
        <source>for the candidate %1: @2</source>
        <translation>Kandidat %1: @2</translation>
    </message>
    <message>
        <source>%1 s  certified in attempt %2, with a return bound of %3 on a region grown by %4%</source>
        <translation>%1 s  in Versuch %2 zertifiziert, mit der Ertragsschranke %3 bei einem zu %4&#xa0;% gewachsenen Gebiet</translation>
    </message>
    <message>
        <source>%1 s  certified in attempt %2, with a return bound of %3</source>
        <translation>%1 s  in Versuch %2 zertifiziert, mit der Ertragsschranke %3</translation>
    </message>
    <message>
        <source>%1 s  @2, %3M steps/s</source>
        <translation>%1 s  @2, %3 Mio. Schritte/s</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot start a name in C; use a letter, then letters, digits and underscores, %2 at most</source>
        <translation>Mit „%1“ kann kein Name in C beginnen; verwenden Sie einen Buchstaben und danach Buchstaben, Ziffern und Unterstriche, höchstens %2</translation>
    </message>
</context>
<context>
    <name>EnginePart</name>
    <message>
        <source>make region.decay 0 or more</source>
        <translation>setzen Sie region.decay auf 0 oder mehr</translation>
    </message>
    <message>
        <source>lower region.decay</source>
        <translation>verringern Sie region.decay</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>states %1</source>
        <translation>Zustände %1</translation>
    </message>
    <message>
        <source>Only a certified policy is flashed; &apos;smces resume&apos; goes on with the search</source>
        <translation>Nur ein zertifiziertes Regelgesetz wird geflasht; „smces resume“ setzt die Suche fort</translation>
    </message>
    <message>
        <source>neither nrfutil nor probe-rs</source>
        <translation>weder nrfutil noch probe-rs</translation>
    </message>
    <message>
        <source>no nrfutil</source>
        <translation>kein nrfutil</translation>
    </message>
    <message>
        <source>no probe-rs</source>
        <translation>kein probe-rs</translation>
    </message>
    <message>
        <source>several boards are connected</source>
        <translation>Mehrere Boards sind angeschlossen</translation>
    </message>
    <message>
        <source>no board has the number %1</source>
        <translation>Kein Board hat die Nummer %1</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>it has no certificate</source>
        <translation>Es liegt kein Zertifikat vor</translation>
    </message>
    <message>
        <source>With --uncertified it is exported, marked as such</source>
        <translation>Mit --uncertified wird er exportiert und entsprechend gekennzeichnet</translation>
    </message>
    <message>
        <source>unary -</source>
        <translation>Das Vorzeichen -</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>ein Operator</translation>
    </message>
    <message>
        <source>a number, a name or &apos;(&apos;</source>
        <translation>eine Zahl, ein Name oder „(“</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>place to drive</source>
        <translation>Angriffspunkt</translation>
    </message>
    <message>
        <source>MuJoCo: singular inertia</source>
        <translation>MuJoCo: singuläre Trägheit</translation>
    </message>
    <message>
        <source>MuJoCo: too many contacts</source>
        <translation>MuJoCo: zu viele Kontakte</translation>
    </message>
    <message>
        <source>MuJoCo: too many constraints</source>
        <translation>MuJoCo: zu viele Zwangsbedingungen</translation>
    </message>
    <message>
        <source>MuJoCo: positions blew up</source>
        <translation>MuJoCo: Positionen divergieren</translation>
    </message>
    <message>
        <source>MuJoCo: velocities blew up</source>
        <translation>MuJoCo: Geschwindigkeiten divergieren</translation>
    </message>
    <message>
        <source>MuJoCo: accelerations blew up</source>
        <translation>MuJoCo: Beschleunigungen divergieren</translation>
    </message>
    <message>
        <source>MuJoCo: bad control</source>
        <translation>MuJoCo: ungültiger Stellwert</translation>
    </message>
    <message>
        <source>MuJoCo: warning</source>
        <translation>MuJoCo: Warnung</translation>
    </message>
    <message>
        <source>MuJoCo: error</source>
        <translation>MuJoCo: Fehler</translation>
    </message>
    <message>
        <source>MuJoCo: a number under [plant.set] is not physical</source>
        <translation>MuJoCo: ein Wert unter [plant.set] ist unphysikalisch</translation>
    </message>
    <message>
        <source>settable number</source>
        <translation>einstellbarer Wert</translation>
    </message>
    <message>
        <source>unknown operation %1</source>
        <translation>Unbekannte Operation %1</translation>
    </message>
    <message>
        <source>a constant is too large</source>
        <translation>Eine Konstante ist zu groß</translation>
    </message>
    <message>
        <source>unknown variable</source>
        <translation>Unbekannte Variable</translation>
    </message>
    <message>
        <source>the actions do not match their names</source>
        <translation>Die Stellgrößen passen nicht zu ihren Namen</translation>
    </message>
    <message>
        <source>a power that is not a fixed whole number</source>
        <translation>Eine Potenz ohne festen ganzzahligen Exponenten</translation>
    </message>
    <message>
        <source>only a multilayer perceptron can, with Tanh or Relu layers between its normalisation and its scaling</source>
        <translation>Das kann nur ein mehrschichtiges Perzeptron mit Tanh- oder Relu-Schichten zwischen Normierung und Skalierung</translation>
    </message>
    <message>
        <source>it holds a NaN</source>
        <translation>Es kommt ein NaN vor</translation>
    </message>
    <message>
        <source>the output &apos;%1&apos;</source>
        <translation>Der Ausgang „%1“</translation>
    </message>
    <message>
        <source>it divides by a value that varies</source>
        <translation>Es wird durch einen veränderlichen Wert geteilt</translation>
    </message>
    <message>
        <source>its weights are no matrix for %1 inputs</source>
        <translation>Die Gewichte sind keine Matrix für %1 Eingänge</translation>
    </message>
    <message>
        <source>it has more than %1 units</source>
        <translation>Es gibt mehr als %1 Neuronen</translation>
    </message>
    <message>
        <source>it applies %1 numbers to %2</source>
        <translation>Es werden %1 Zahlen auf %2 angewendet</translation>
    </message>
    <message>
        <source>it holds the action &apos;%1&apos; to [%2, %3], but a controller clips to the action&apos;s range, [%4, %5]; give the action the model&apos;s range</source>
        <translation>Die Stellgröße „%1“ wird auf [%2, %3] begrenzt, ein Regler begrenzt aber auf den Stellbereich [%4, %5]; geben Sie der Stellgröße den Bereich des Modells</translation>
    </message>
    <message>
        <source>after Relu layers, a final Tanh must span each action&apos;s range around its trim; give the actions the model&apos;s ranges, with the trim in the middle</source>
        <translation>Nach Relu-Schichten muss ein abschließendes Tanh jeden Stellbereich um den Trimmwert überdecken; geben Sie den Stellgrößen die Bereiche des Modells, mit dem Trimmwert in der Mitte</translation>
    </message>
    <message>
        <source>a controller&apos;s hidden layers are all Tanh or all Relu</source>
        <translation>Die verdeckten Schichten eines Reglers sind alle Tanh oder alle Relu</translation>
    </message>
    <message>
        <source>a controller clips an input to a range with two ends, or not at all</source>
        <translation>Ein Regler begrenzt einen Eingang beidseitig oder gar nicht</translation>
    </message>
    <message>
        <source>the %1 node &apos;%2&apos;</source>
        <translation>Der %1-Knoten „%2“</translation>
    </message>
    <message>
        <source>the %1 node that gives &apos;%2&apos;</source>
        <translation>Der %1-Knoten mit dem Ausgang „%2“</translation>
    </message>
    <message>
        <source>a controller clips only its inputs and its actions</source>
        <translation>Ein Regler begrenzt nur seine Eingänge und seine Stellgrößen</translation>
    </message>
    <message>
        <source>its initial state</source>
        <translation>seinen Anfangszustand</translation>
    </message>
    <message>
        <source>the project&apos;s observations</source>
        <translation>die Messgrößen des Projekts</translation>
    </message>
    <message>
        <source>the project&apos;s observations and commands</source>
        <translation>die Messgrößen und Sollwerte des Projekts</translation>
    </message>
    <message>
        <source>the project&apos;s commands</source>
        <translation>die Sollwerte des Projekts</translation>
    </message>
    <message>
        <source>non-finite constraint %1</source>
        <translation>Nebenbedingung %1 nicht endlich</translation>
    </message>
    <message>
        <source>non-finite observation %1</source>
        <translation>Messgröße %1 nicht endlich</translation>
    </message>
    <message>
        <source>non-finite command %1</source>
        <translation>Sollwert %1 nicht endlich</translation>
    </message>
    <message>
        <source>non-finite action %1</source>
        <translation>Stellgröße %1 nicht endlich</translation>
    </message>
    <message>
        <source>non-finite state %1</source>
        <translation>Zustand %1 nicht endlich</translation>
    </message>
    <message>
        <source>non-finite reward</source>
        <translation>Belohnung nicht endlich</translation>
    </message>
    <message>
        <source>its centre</source>
        <translation>seine Mitte</translation>
    </message>
    <message>
        <source>what the sensor measures, as in value = &quot;speed&quot;</source>
        <translation>die Angabe, was der Sensor misst, etwa value = &quot;speed&quot;</translation>
    </message>
    <message>
        <source>the values that it takes, as in range = [0, 100]</source>
        <translation>die möglichen Werte, etwa range = [0, 100]</translation>
    </message>
    <message>
        <source>its next value, as in update = &quot;total + dt * error&quot;</source>
        <translation>den nächsten Wert, etwa update = &quot;total + dt * error&quot;</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot;</source>
        <translation>der Text &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>größer als %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>at least %1 and at most %2</source>
        <translation>mindestens %1 und höchstens %2</translation>
    </message>
    <message>
        <source>above %1 and at most %2</source>
        <translation>größer als %1 und höchstens %2</translation>
    </message>
    <message>
        <source>finite</source>
        <translation>endlich</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a table such as { x = 0.1 }</source>
        <translation>eine Tabelle wie { x = 0.1 }</translation>
    </message>
    <message>
        <source>a table, written [%1]</source>
        <translation>eine Tabelle der Form [%1]</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>eine Liste von Zahlen</translation>
    </message>
    <message>
        <source>a list such as [8, 8]</source>
        <translation>eine Liste wie [8, 8]</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>two numbers, as in [-1, 1]</source>
        <translation>ein Zahlenpaar wie [-1, 1]</translation>
    </message>
    <message>
        <source>a list of rows, as in [[2, 0], [0, 1]]</source>
        <translation>eine Liste von Zeilen wie [[2, 0], [0, 1]]</translation>
    </message>
    <message>
        <source>written [[%1]], with two brackets</source>
        <translation>mit doppelten Klammern als [[%1]] geschrieben</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>the standard deviation</source>
        <translation>die Standardabweichung</translation>
    </message>
    <message>
        <source>how far it reaches on each side of zero</source>
        <translation>die Angabe, wie weit es beiderseits von null reicht</translation>
    </message>
    <message>
        <source>a number from 0 to 1</source>
        <translation>eine Zahl von 0 bis 1</translation>
    </message>
    <message>
        <source>steps = the delay in control steps, or [fewest, most]</source>
        <translation>steps = Totzeit in Regelschritten oder [Minimum, Maximum]</translation>
    </message>
    <message>
        <source>sigma = the standard deviation, or range = [low, high]</source>
        <translation>sigma = Standardabweichung oder range = [Untergrenze, Obergrenze]</translation>
    </message>
    <message>
        <source>on = &quot;observations&quot;, &quot;actions&quot; or a list of their names</source>
        <translation>on = &quot;observations&quot;, &quot;actions&quot; oder eine Liste ihrer Namen</translation>
    </message>
    <message>
        <source>a kind, as in kind = &quot;additive&quot;</source>
        <translation>eine Art, etwa kind = &quot;additive&quot;</translation>
    </message>
    <message>
        <source>the resolution</source>
        <translation>die Auflösung</translation>
    </message>
    <message>
        <source>range = [low, high], as in [0.8, 1]</source>
        <translation>range = [Untergrenze, Obergrenze], etwa [0.8, 1]</translation>
    </message>
    <message>
        <source>kind = &quot;white&quot;, &quot;coloured&quot; or &quot;push&quot;</source>
        <translation>kind = &quot;white&quot;, &quot;coloured&quot; oder &quot;push&quot;</translation>
    </message>
    <message>
        <source>its strength, as in range = [-5, 5]</source>
        <translation>die Stärke, etwa range = [-5, 5]</translation>
    </message>
    <message>
        <source>an MJCF or URDF file, as in model = &quot;robot.xml&quot;</source>
        <translation>eine MJCF- oder URDF-Datei, etwa model = &quot;robot.xml&quot;</translation>
    </message>
    <message>
        <source>uniform = [low, high] or normal = [mean, sd]</source>
        <translation>uniform = [Untergrenze, Obergrenze] oder normal = [Mittelwert, Standardabweichung]</translation>
    </message>
    <message>
        <source>the control rate, as in rate_hz = 50</source>
        <translation>die Abtastrate, etwa rate_hz = 50</translation>
    </message>
    <message>
        <source>the control steps of an episode, as in steps = 500</source>
        <translation>die Regelschritte einer Episode, etwa steps = 500</translation>
    </message>
    <message>
        <source>derivative = &quot;...&quot;, or next for discrete time</source>
        <translation>derivative = &quot;...&quot; oder, für zeitdiskrete Strecken, next</translation>
    </message>
    <message>
        <source>an MJCF or URDF file, as in model = &quot;looks.xml&quot;</source>
        <translation>eine MJCF- oder URDF-Datei, etwa model = &quot;looks.xml&quot;</translation>
    </message>
    <message>
        <source>format = 1 as the first line</source>
        <translation>format = 1 als erste Zeile</translation>
    </message>
    <message>
        <source>a name, as in name = &quot;%1&quot;</source>
        <translation>einen Namen, etwa name = &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a [plant] section</source>
        <translation>einen Abschnitt [plant]</translation>
    </message>
    <message>
        <source>a condition, as in require = &quot;abs(x) &lt; 1&quot;</source>
        <translation>eine Bedingung, etwa require = &quot;abs(x) &lt; 1&quot;</translation>
    </message>
    <message>
        <source>observation or action</source>
        <translation>Mess- oder Stellgröße</translation>
    </message>
    <message>
        <source>observations</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>Sollwerte</translation>
    </message>
    <message>
        <source>actions</source>
        <translation>Stellgrößen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>sd %1</source>
        <translation>σ = %1</translation>
    </message>
    <message>
        <source>parameter %1</source>
        <translation>Parameter %1</translation>
    </message>
    <message>
        <source>%1 on @2</source>
        <translation>%1 auf @2</translation>
    </message>
    <message>
        <source>disturbance %1</source>
        <translation>Störgröße %1</translation>
    </message>
    <message>
        <source>return below the floor</source>
        <translation>Ertrag unter dem Mindestertrag</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>attempt %1: %2 of %3 scenarios</source>
        <translation>Versuch %1: %2 von %3 Szenarien</translation>
    </message>
    <message>
        <source>failure rate: %1 of %2 scenarios</source>
        <translation>Fehlschlagrate: %1 von %2 Szenarien</translation>
    </message>
    <message>
        <source>generation %1: mean %2, worst %3, %4% fail</source>
        <translation>Generation %1: Mittel %2, Minimum %3, %4&#xa0;% fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>ExportDialogs</name>
    <message>
        <source>Export C to a Folder</source>
        <translation>C in einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Measures</source>
        <translation>Misst</translation>
    </message>
    <message>
        <source>What the sensor measures on the true plant, before noise. A list gives several observations.</source>
        <translation>Was der Sensor an der wahren Regelstrecke misst, ohne Rauschen. Eine Liste ergibt mehrere Messgrößen.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>The command is drawn uniformly from this range. The same number twice fixes it.</source>
        <translation>Der Sollwert wird gleichverteilt aus diesem Bereich gezogen. Zweimal dieselbe Zahl legt ihn fest.</translation>
    </message>
    <message>
        <source>Changes every</source>
        <translation>Wechselt alle</translation>
    </message>
    <message>
        <source>A new value is drawn after this time.</source>
        <translation>Nach dieser Zeit wird ein neuer Wert gezogen.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Changes when</source>
        <translation>Wechselt, wenn</translation>
    </message>
    <message>
        <source>A new value is drawn whenever this condition holds on the true plant. NAME.age is the time since the last change.</source>
        <translation>Ein neuer Wert wird gezogen, sooft diese Bedingung an der wahren Regelstrecke gilt. NAME.age ist die Zeit seit dem letzten Wechsel.</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>Its value when the controller starts.</source>
        <translation>Der Wert beim Start des Reglers.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Fortschreibung</translation>
    </message>
    <message>
        <source>Its next value, as in total + dt * error. It can use only what the board will have: observations, commands, memory, last actions and fixed parameters.</source>
        <translation>Der nächste Wert, etwa total + dt * error. Verwendbar ist nur, was auch das Board hat: Messgrößen, Sollwerte, Reglerspeicher, letzte Stellgrößen und feste Parameter.</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>Verdeckte Schichten</translation>
    </message>
    <message>
        <source>The number of neurons in each hidden layer. Write [] for none, which is a linear policy.</source>
        <translation>Die Zahl der Neuronen je verdeckter Schicht. [] steht für keine, also ein lineares Regelgesetz.</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>The function that the hidden neurons apply: tanh is smooth, and ReLU is cheaper on the board.</source>
        <translation>Die Funktion der verdeckten Neuronen: tanh ist glatt, ReLU ist auf dem Board billiger.</translation>
    </message>
    <message>
        <source>tanh</source>
        <translation>tanh</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>A linear output is clipped at the action&apos;s limits. With tanh it nears them smoothly.</source>
        <translation>Ein linearer Ausgang wird an den Stellgrenzen abgeschnitten. Mit tanh nähert er sich ihnen glatt.</translation>
    </message>
    <message>
        <source>Linear, clipped</source>
        <translation>Linear, begrenzt</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>What the network is given, one expression to a line, such as target - speed.</source>
        <translation>Was das Netz erhält, ein Ausdruck je Zeile, etwa target - speed.</translation>
    </message>
    <message>
        <source>observations, commands and memory</source>
        <translation>Messgrößen, Sollwerte und Reglerspeicher</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basisregler</translation>
    </message>
    <message>
        <source>A controller that the network is added to: one expression for each action, such as your own PID, or the word lmi for a linear gain that is computed for you.</source>
        <translation>Ein Regler, zu dem das Netz addiert wird: ein Ausdruck je Stellgröße, etwa Ihr eigener PID-Regler, oder das Wort lmi für eine automatisch berechnete lineare Rückführung.</translation>
    </message>
    <message>
        <source>the trim</source>
        <translation>der Trimmwert</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Time constant</source>
        <translation>Zeitkonstante</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The delay in whole control steps: fixed, or drawn from a range once for each scenario.</source>
        <translation>Die Totzeit in ganzen Regelschritten: fest oder einmal je Szenario aus einem Bereich gezogen.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichverteilt</translation>
    </message>
    <message>
        <source>Adds a Gaussian offset, which is drawn once for each scenario.</source>
        <translation>Addiert einen normalverteilten Offset, der einmal je Szenario gezogen wird.</translation>
    </message>
    <message>
        <source>Instead of a Gaussian offset: a uniform one from this range.</source>
        <translation>Statt eines normalverteilten Offsets: ein gleichverteilter aus diesem Bereich.</translation>
    </message>
    <message>
        <source>Acts on</source>
        <translation>Wirkt auf</translation>
    </message>
    <message>
        <source>The word observations or actions for all of them, or a list of their names. Each signal gets noise of its own.</source>
        <translation>Das Wort observations oder actions für alle Mess- bzw. Stellgrößen, oder eine Liste ihrer Namen. Jedes Signal erhält eigenes Rauschen.</translation>
    </message>
    <message>
        <source>Noise at every step (Gaussian, uniform), an error for each scenario (bias, gain), an imperfection (quantisation, dead band, lag, delay) or a fault (dropout, stuck).</source>
        <translation>Rauschen in jedem Schritt (normal- oder gleichverteilt), ein Fehler je Szenario (Offset, Verstärkung), eine Nichtidealität (Quantisierung, Totzone, Verzögerung, Totzeit) oder ein Ausfall (Aussetzer, Einfrieren).</translation>
    </message>
    <message>
        <source>Gaussian, additive</source>
        <translation>Normalverteilt, additiv</translation>
    </message>
    <message>
        <source>Gaussian, relative</source>
        <translation>Normalverteilt, relativ</translation>
    </message>
    <message>
        <source>Gaussian, share of range</source>
        <translation>Normalverteilt, Anteil am Bereich</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Gain error</source>
        <translation>Verstärkungsfehler</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>Dead band</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Verzögerung (PT1)</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Totzeit</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Aussetzer</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Adds Gaussian noise at every step, in the signal&apos;s unit.</source>
        <translation>Addiert in jedem Schritt normalverteiltes Rauschen, in der Einheit des Signals.</translation>
    </message>
    <message>
        <source>Adds Gaussian noise at every step, as a share of the signal&apos;s present value.</source>
        <translation>Addiert in jedem Schritt normalverteiltes Rauschen, als Anteil am aktuellen Wert des Signals.</translation>
    </message>
    <message>
        <source>Adds Gaussian noise at every step, as a share of the action&apos;s range.</source>
        <translation>Addiert in jedem Schritt normalverteiltes Rauschen, als Anteil am Stellbereich.</translation>
    </message>
    <message>
        <source>Adds uniform noise at every step, up to this far on either side.</source>
        <translation>Addiert in jedem Schritt gleichverteiltes Rauschen, bis zu diesem Betrag in beide Richtungen.</translation>
    </message>
    <message>
        <source>The signal is zero within this distance of zero, and that much nearer to zero outside.</source>
        <translation>Bis zu diesem Abstand von null ist das Signal null, außerhalb liegt es um so viel näher an null.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>The signal is rounded to the nearest multiple of this.</source>
        <translation>Das Signal wird auf das nächste Vielfache hiervon gerundet.</translation>
    </message>
    <message>
        <source>A first-order filter with this time constant, updated once a period.</source>
        <translation>Ein Filter erster Ordnung mit dieser Zeitkonstante, einmal je Abtastperiode aktualisiert.</translation>
    </message>
    <message>
        <source>At each step, the chance that the last value is held.</source>
        <translation>Die Wahrscheinlichkeit je Schritt, dass der letzte Wert gehalten wird.</translation>
    </message>
    <message>
        <source>The chance that the signal freezes for good, at some time in the episode.</source>
        <translation>Die Wahrscheinlichkeit, dass das Signal irgendwann in der Episode dauerhaft einfriert.</translation>
    </message>
    <message>
        <source>Multiplies by a factor from this range, which is drawn once for each scenario.</source>
        <translation>Multipliziert mit einem Faktor aus diesem Bereich, der einmal je Szenario gezogen wird.</translation>
    </message>
    <message>
        <source>A fresh Gaussian at every step (white), a Gaussian that drifts (coloured), or one push in each episode.</source>
        <translation>In jedem Schritt ein neuer normalverteilter Wert (weiß), ein driftender (farbig) oder ein Stoß je Episode.</translation>
    </message>
    <message>
        <source>White noise</source>
        <translation>Weißes Rauschen</translation>
    </message>
    <message>
        <source>Coloured noise</source>
        <translation>Farbiges Rauschen</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>More than one makes it a list of independent values, such as 3 for a force in space.</source>
        <translation>Mehr als einer ergibt eine Liste unabhängiger Werte, etwa 3 für eine Kraft im Raum.</translation>
    </message>
    <message>
        <source>The spread of the disturbance&apos;s values.</source>
        <translation>Die Streuung der Werte der Störgröße.</translation>
    </message>
    <message>
        <source>For about how long the disturbance keeps its value.</source>
        <translation>Wie lange die Störgröße ihren Wert ungefähr behält.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>The push&apos;s strength is drawn uniformly from this range.</source>
        <translation>Die Stärke des Stoßes wird gleichverteilt aus diesem Bereich gezogen.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long the push lasts.</source>
        <translation>Wie lange der Stoß dauert.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>The earliest time at which the push begins.</source>
        <translation>Der früheste Zeitpunkt, zu dem der Stoß beginnt.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The latest time at which the push begins.</source>
        <translation>Der späteste Zeitpunkt, zu dem der Stoß beginnt.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Integrationsverfahren</translation>
    </message>
    <message>
        <source>How the derivatives are integrated. Runge-Kutta needs far fewer sub-steps.</source>
        <translation>Wie die Ableitungen integriert werden. Runge-Kutta braucht weit weniger Teilschritte.</translation>
    </message>
    <message>
        <source>Runge-Kutta 4</source>
        <translation>Runge-Kutta 4</translation>
    </message>
    <message>
        <source>Forward Euler</source>
        <translation>Euler explizit</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <translation>Teilschritte</translation>
    </message>
    <message>
        <source>Integration steps in one control period. Left empty, they are doubled until that changes nothing that matters.</source>
        <translation>Integrationsschritte je Abtastperiode. Ohne Angabe werden sie verdoppelt, bis sich nichts Wesentliches mehr ändert.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>Modelldatei</translation>
    </message>
    <message>
        <source>An MJCF or URDF file, relative to the project file, or package://NAME/PATH.</source>
        <translation>Eine MJCF- oder URDF-Datei, relativ zur Projektdatei, oder package://NAME/PFAD.</translation>
    </message>
    <message>
        <source>Keyframe</source>
        <translation>Keyframe</translation>
    </message>
    <message>
        <source>A keyframe of the model. Its pose is the default centre of the start region, and its controls are the default trim.</source>
        <translation>Ein Keyframe des Modells. Seine Pose ist die Vorgabe für die Mitte des Startgebiets, seine Stellwerte sind die für den Trimmwert.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Replaces the model&apos;s own time step. A control period must be a whole number of them.</source>
        <translation>Ersetzt den Zeitschritt des Modells. Eine Abtastperiode muss ein ganzes Vielfaches davon sein.</translation>
    </message>
    <message>
        <source>the model&apos;s</source>
        <translation>wie im Modell</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>Konventionen</translation>
    </message>
    <message>
        <source>Plain: every quantity belongs to the state after the step. Gymnasium: derived quantities are as stale as in its tasks.</source>
        <translation>Einfach: Jede Größe gehört zum Zustand nach dem Schritt. Gymnasium: Abgeleitete Größen hinken so nach wie in dessen Aufgaben.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Gymnasium</source>
        <translation>Gymnasium</translation>
    </message>
    <message>
        <source>Uncertain numbers</source>
        <translation>Unsichere Werte</translation>
    </message>
    <message>
        <source>Replaces numbers of the model once for each scenario, as in body.*.mass = nominal * payload. They are body.NAME.mass, geom.NAME.friction, actuator.NAME.gain and joint.NAME.damping, .stiffness, .armature and .frictionloss.</source>
        <translation>Ersetzt Werte des Modells einmal je Szenario, etwa body.*.mass = nominal * payload. Möglich sind body.NAME.mass, geom.NAME.friction, actuator.NAME.gain sowie joint.NAME.damping, .stiffness, .armature und .frictionloss.</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Einwirkungen</translation>
    </message>
    <message>
        <source>Acts on the model through expressions, for a mixer or a disturbance. The places are ctrl, actuator.NAME.ctrl, joint.NAME.force, body.NAME.force and body.NAME.torque.</source>
        <translation>Wirkt über Ausdrücke auf das Modell, für einen Mischer oder eine Störgröße. Angriffspunkte sind ctrl, actuator.NAME.ctrl, joint.NAME.force, body.NAME.force und body.NAME.torque.</translation>
    </message>
    <message>
        <source>The lowest and the highest value. One is drawn uniformly for each scenario.</source>
        <translation>Der kleinste und der größte Wert. Je Szenario wird einer gleichverteilt gezogen.</translation>
    </message>
    <message>
        <source>Mean and standard deviation</source>
        <translation>Mittelwert und Standardabweichung</translation>
    </message>
    <message>
        <source>The mean, then the standard deviation. One value is drawn for each scenario.</source>
        <translation>Erst der Mittelwert, dann die Standardabweichung. Je Szenario wird ein Wert gezogen.</translation>
    </message>
    <message>
        <source>Whether the plant is given by your own equations, or by a model that MuJoCo simulates.</source>
        <translation>Ob die Regelstrecke durch Ihre eigenen Gleichungen gegeben ist oder durch ein Modell, das MuJoCo simuliert.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>MuJoCo model</source>
        <translation>MuJoCo-Modell</translation>
    </message>
    <message>
        <source>Control rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>How often the controller runs. Its actions are held in between.</source>
        <translation>Wie oft der Regler rechnet. Dazwischen werden die Stellgrößen gehalten.</translation>
    </message>
    <message>
        <source>Horizon in steps</source>
        <translation>Horizont in Schritten</translation>
    </message>
    <message>
        <source>The control steps of one episode. A certificate says nothing of the time after them.</source>
        <translation>Die Regelschritte einer Episode. Über die Zeit danach sagt ein Zertifikat nichts aus.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalverteilt</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>Ableitung</translation>
    </message>
    <message>
        <source>The state&apos;s rate of change, from states, actions, parameters and signals.</source>
        <translation>Die Änderungsrate des Zustands, aus Zuständen, Stellgrößen, Parametern und Signalen.</translation>
    </message>
    <message>
        <source>Next value</source>
        <translation>Folgewert</translation>
    </message>
    <message>
        <source>For discrete time, instead of a derivative: the state&apos;s value one control period later.</source>
        <translation>Für zeitdiskrete Strecken, statt einer Ableitung: der Wert des Zustands eine Abtastperiode später.</translation>
    </message>
    <message>
        <source>only for discrete time</source>
        <translation>nur zeitdiskret</translation>
    </message>
    <message>
        <source>The actuator&apos;s limits. The action is clipped to them. A MuJoCo actuator has its own by default.</source>
        <translation>Die Grenzen des Stellglieds. Die Stellgröße wird darauf begrenzt. Ein MuJoCo-Aktor bringt als Vorgabe eigene mit.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Trimmwert</translation>
    </message>
    <message>
        <source>The action when the network&apos;s output is zero.</source>
        <translation>Die Stellgröße, wenn der Ausgang des Netzes null ist.</translation>
    </message>
    <message>
        <source>the middle</source>
        <translation>die Mitte</translation>
    </message>
    <message>
        <source>Safe value</source>
        <translation>Sicherer Wert</translation>
    </message>
    <message>
        <source>What the exported controller puts out on a fault, such as a sensor that gives no number.</source>
        <translation>Was der exportierte Regler im Fehlerfall ausgibt, etwa wenn ein Sensor keine Zahl liefert.</translation>
    </message>
    <message>
        <source>nearest to zero</source>
        <translation>möglichst nahe null</translation>
    </message>
    <message>
        <source>An MJCF or URDF file that gives the plant its looks, relative to the project file.</source>
        <translation>Eine MJCF- oder URDF-Datei, die der Regelstrecke ihr Aussehen gibt, relativ zur Projektdatei.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Moves a joint of that model by an expression. A free or ball joint takes NAME.pos, NAME.euler or NAME.quat, and NAME.force draws an arrow.</source>
        <translation>Bewegt ein Gelenk dieses Modells über einen Ausdruck. Ein freies Gelenk oder Kugelgelenk nimmt NAME.pos, NAME.euler oder NAME.quat, und NAME.force zeichnet einen Pfeil.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The project&apos;s name in the window and in reports.</source>
        <translation>Der Name des Projekts im Fenster und in Berichten.</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>der Dateiname</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>Dateiformat</translation>
    </message>
    <message>
        <source>The version of the project file&apos;s format. This release reads format 1.</source>
        <translation>Die Formatversion der Projektdatei. Diese Programmversion liest Format 1.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A sentence or two on what the controller is for.</source>
        <translation>Ein, zwei Sätze dazu, wofür der Regler gedacht ist.</translation>
    </message>
    <message>
        <source>Extends</source>
        <translation>Baut auf</translation>
    </message>
    <message>
        <source>Project files that this one is laid over, one to a line. It inherits their values, and its own override them.</source>
        <translation>Projektdateien, auf denen diese aufbaut, eine je Zeile. Sie erbt deren Werte, und ihre eigenen haben Vorrang.</translation>
    </message>
    <message>
        <source>What expressions, charts and exported code call it: letters, digits and underscores.</source>
        <translation>Die Bezeichnung in Ausdrücken, Diagrammen und exportiertem Code: Buchstaben, Ziffern und Unterstriche.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>For charts and exported code. Nothing is converted.</source>
        <translation>Für Diagramme und exportierten Code. Es wird nichts umgerechnet.</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Regelstrecke</translation>
    </message>
    <message>
        <source>The machine to be controlled, how often the controller runs, and for how long.</source>
        <translation>Die zu regelnde Anlage, wie oft der Regler rechnet und wie lange.</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>The plant&apos;s state variables, each with its differential or difference equation.</source>
        <translation>Die Zustandsgrößen der Regelstrecke, jede mit ihrer Differential- oder Differenzengleichung.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Stellgrößen</translation>
    </message>
    <message>
        <source>What the controller puts out. Without any, a MuJoCo plant has those of its model&apos;s actuators.</source>
        <translation>Was der Regler ausgibt. Ohne Angabe hat eine MuJoCo-Strecke die Aktoren ihres Modells.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Constants of the plant. An uncertain one is drawn once for each scenario, and the certificate covers its spread.</source>
        <translation>Konstanten der Regelstrecke. Eine unsichere wird einmal je Szenario gezogen, und das Zertifikat deckt ihre Streuung ab.</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Named expressions that others can use, in any order.</source>
        <translation>Benannte Ausdrücke, die andere verwenden können, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>What the controller&apos;s sensors measure. Without any, it observes every state.</source>
        <translation>Was die Sensoren des Reglers messen. Ohne Angabe misst er jeden Zustand.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Sollwerte</translation>
    </message>
    <message>
        <source>Set-points: exact inputs of the controller, which are drawn for each scenario.</source>
        <translation>Führungsgrößen: exakte Eingänge des Reglers, die je Szenario gezogen werden.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Reglerspeicher</translation>
    </message>
    <message>
        <source>Values that the controller keeps from step to step, such as an integrator or a filter. They are certified and exported with it.</source>
        <translation>Werte, die der Regler von Schritt zu Schritt behält, etwa ein Integrator oder ein Filter. Sie werden mit ihm zertifiziert und exportiert.</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>What the search makes as large as it can, among the policies that keep the constraints.</source>
        <translation>Was die Suche maximiert, unter den Regelgesetzen, die die Nebenbedingungen einhalten.</translation>
    </message>
    <message>
        <source>Evaluated after every step, and summed to the return. For a cost, write its negative, as in -(x^2 + 0.1 * u^2).</source>
        <translation>Wird nach jedem Schritt ausgewertet und zum Ertrag aufsummiert. Kosten schreiben Sie negativ, etwa -(x^2 + 0.1 * u^2).</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Nebenbedingungen</translation>
    </message>
    <message>
        <source>What must always hold. The certificate bounds the chance that any of them is broken.</source>
        <translation>Was immer gelten muss. Das Zertifikat beschränkt die Wahrscheinlichkeit, dass eine davon verletzt wird.</translation>
    </message>
    <message>
        <source>Start region</source>
        <translation>Startgebiet</translation>
    </message>
    <message>
        <source>The states from which an episode may start. The certificate holds for starts drawn from here.</source>
        <translation>Die Zustände, in denen eine Episode beginnen kann. Das Zertifikat gilt für hieraus gezogene Startzustände.</translation>
    </message>
    <message>
        <source>Noise and faults</source>
        <translation>Rauschen, Ausfälle</translation>
    </message>
    <message>
        <source>What happens to the signals between plant and controller, in the order listed. The certificate covers it.</source>
        <translation>Was den Signalen zwischen Regelstrecke und Regler widerfährt, in der aufgeführten Reihenfolge. Das Zertifikat deckt es ab.</translation>
    </message>
    <message>
        <source>Disturbances</source>
        <translation>Störgrößen</translation>
    </message>
    <message>
        <source>Random inputs of the plant, such as gusts and pushes. One acts only where an expression of the plant uses its name.</source>
        <translation>Zufällige Eingänge der Regelstrecke, etwa Böen und Stöße. Eine Störgröße wirkt nur, wo ein Ausdruck der Strecke ihren Namen verwendet.</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Regelgesetz</translation>
    </message>
    <message>
        <source>The neural network that the search trains, and what it is given.</source>
        <translation>Das neuronale Netz, das die Suche trainiert, und seine Eingänge.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>With confidence 1 − δ, the chance that a scenario fails is at most ε.</source>
        <translation>Mit der Konfidenz 1 − δ schlägt ein Szenario höchstens mit der Wahrscheinlichkeit ε fehl.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>No setting is needed here, and none can make a certificate wrong.</source>
        <translation>Hier ist keine Einstellung nötig, und keine kann ein Zertifikat verfälschen.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>A model that shows the equations in 3D. It has no part in any result.</source>
        <translation>Ein Modell, das die Gleichungen in 3D zeigt. Es geht in kein Ergebnis ein.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>How many control steps to search for before the first attempt. With this set, the search ends at its first certificate.</source>
        <translation>Wie viele Regelschritte vor dem ersten Versuch gesucht wird. Mit dieser Angabe endet die Suche beim ersten Zertifikat.</translation>
    </message>
    <message>
        <source>Racing networks</source>
        <translation>Netze im Wettlauf</translation>
    </message>
    <message>
        <source>How many sets of random weights race each other at first.</source>
        <translation>Wie viele Sätze zufälliger Gewichte anfangs gegeneinander antreten.</translation>
    </message>
    <message>
        <source>Training steps</source>
        <translation>Trainingsschritte</translation>
    </message>
    <message>
        <source>How many control steps a rollout in training has at first. It should hold several strides.</source>
        <translation>Wie viele Regelschritte eine Episode im Training anfangs hat. Sie sollte mehrere Gangzyklen umfassen.</translation>
    </message>
    <message>
        <source>Final perturbation</source>
        <translation>Mutationsstärke am Ende</translation>
    </message>
    <message>
        <source>How far the variations differ from the policy at the end. More gives a safer gait, and less a faster one.</source>
        <translation>Wie weit die Varianten am Ende vom Regelgesetz abweichen. Mehr ergibt einen sichereren Gang, weniger einen schnelleren.</translation>
    </message>
    <message>
        <source>For gaits</source>
        <translation>Für Gangarten</translation>
    </message>
    <message>
        <source>The default method needs no tuning. Gaits are for a plant that leaves its starts far behind, as a walker does. The last is SMC-ES as its paper prints it.</source>
        <translation>Das Standardverfahren braucht keine Abstimmung. Das für Gangarten passt zu einer Strecke, die ihren Start weit hinter sich lässt, wie ein Laufroboter. Das letzte ist SMC-ES, wie es in der Veröffentlichung steht.</translation>
    </message>
    <message>
        <source>Survival bonus</source>
        <translation>Überlebensbonus</translation>
    </message>
    <message>
        <source>A part of each step&apos;s reward that the search ignores, so that standing still is no trap. Returns and bounds include it.</source>
        <translation>Ein Teil der Belohnung je Schritt, den die Suche ignoriert, damit Stillstehen keine Falle ist. Erträge und Schranken enthalten ihn.</translation>
    </message>
    <message>
        <source>Train on a draft</source>
        <translation>Am Grobmodell trainieren</translation>
    </message>
    <message>
        <source>Trains on a faster, rougher version of a MuJoCo model. Verification always uses the exact one.</source>
        <translation>Trainiert an einer schnelleren, gröberen Fassung eines MuJoCo-Modells. Die Verifikation verwendet immer die exakte.</translation>
    </message>
    <message>
        <source>Refining rate</source>
        <translation>Verfeinerungsrate</translation>
    </message>
    <message>
        <source>The learning rate after the first call of the solver.</source>
        <translation>Die Lernrate nach dem ersten Aufruf des Lösers.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Gewichtsabnahme</translation>
    </message>
    <message>
        <source>How strongly the optimiser pulls the weights towards zero.</source>
        <translation>Wie stark der Optimierer die Gewichte gegen null zieht.</translation>
    </message>
    <message>
        <source>Tolerance τ</source>
        <translation>Toleranz τ</translation>
    </message>
    <message>
        <source>The share by which a return in verification may fall below the worst return in training.</source>
        <translation>Der Anteil, um den ein Ertrag in der Verifikation unter dem schlechtesten Ertrag im Training liegen darf.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>The most generations in one call of the solver.</source>
        <translation>Die Höchstzahl an Generationen je Aufruf des Lösers.</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>Forderung</translation>
    </message>
    <message>
        <source>A condition that must hold after every step, such as abs(angle) &lt; 0.6. Give quantities in different units constraints of their own.</source>
        <translation>Eine Bedingung, die nach jedem Schritt gelten muss, etwa abs(angle) &lt; 0.6. Geben Sie Größen mit verschiedenen Einheiten eigene Nebenbedingungen.</translation>
    </message>
    <message>
        <source>It is checked from this time on, as for a settling time.</source>
        <translation>Sie wird ab diesem Zeitpunkt geprüft, etwa für eine Ausregelzeit.</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>It is checked up to this time.</source>
        <translation>Sie wird bis zu diesem Zeitpunkt geprüft.</translation>
    </message>
    <message>
        <source>Ends the episode</source>
        <translation>Beendet die Episode</translation>
    </message>
    <message>
        <source>Whether a violation also ends the episode, as a fall does. Any violation fails the scenario.</source>
        <translation>Ob eine Verletzung auch die Episode beendet, wie ein Sturz. Mit jeder Verletzung schlägt das Szenario fehl.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Starts are uniform over an ellipsoid or a box. The LMI gives the largest ellipsoid that a linear gain keeps within the limits.</source>
        <translation>Die Startzustände sind in einem Ellipsoid oder Quader gleichverteilt. Die LMI liefert das größte Ellipsoid, das eine lineare Rückführung innerhalb der Grenzen hält.</translation>
    </message>
    <message>
        <source>Ellipsoid</source>
        <translation>Ellipsoid</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>From the LMI</source>
        <translation>Aus der LMI</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Wachsen</translation>
    </message>
    <message>
        <source>After each certificate, tries a larger region, up to the states&apos; limits.</source>
        <translation>Versucht nach jedem Zertifikat ein größeres Gebiet, bis zu den Grenzen der Zustände.</translation>
    </message>
    <message>
        <source>LMI&apos;s share</source>
        <translation>LMI-Anteil</translation>
    </message>
    <message>
        <source>The share of each state&apos;s limit that the LMI&apos;s ellipsoid may use. With all of it there is nothing left to grow.</source>
        <translation>Der Anteil an der Grenze jedes Zustands, den das Ellipsoid der LMI nutzen darf. Nutzt es alles, bleibt kein Raum zum Wachsen.</translation>
    </message>
    <message>
        <source>LMI&apos;s decay</source>
        <translation>LMI-Abklingrate</translation>
    </message>
    <message>
        <source>How fast the LMI&apos;s ellipsoid must shrink under its gain.</source>
        <translation>Wie schnell das Ellipsoid der LMI unter ihrer Rückführung schrumpfen muss.</translation>
    </message>
    <message>
        <source>4 / horizon</source>
        <translation>4 / Horizont</translation>
    </message>
    <message>
        <source>Half-widths</source>
        <translation>Halbbreiten</translation>
    </message>
    <message>
        <source>How far a start may lie from the centre. A state that is not named starts at the centre.</source>
        <translation>Wie weit ein Startzustand von der Mitte entfernt liegen darf. Ein nicht genannter Zustand beginnt in der Mitte.</translation>
    </message>
    <message>
        <source>Matrix P</source>
        <translation>Matrix P</translation>
    </message>
    <message>
        <source>Instead of half-widths: the ellipsoid s′Ps ≤ 1 about the centre, with a line for each row of P.</source>
        <translation>Statt Halbbreiten: das Ellipsoid s′Ps ≤ 1 um die Mitte, eine Textzeile je Zeile von P.</translation>
    </message>
    <message>
        <source>States of P</source>
        <translation>Zustände von P</translation>
    </message>
    <message>
        <source>The states that the rows of P stand for.</source>
        <translation>Die Zustände, für die die Zeilen von P stehen.</translation>
    </message>
    <message>
        <source>all, in order</source>
        <translation>alle, der Reihe nach</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>The operating point. A state that is not named is at zero, or at its keyframe.</source>
        <translation>Der Arbeitspunkt. Ein nicht genannter Zustand liegt bei null oder bei seinem Keyframe.</translation>
    </message>
    <message>
        <source>Gaussian spread</source>
        <translation>Gauß-Streuung</translation>
    </message>
    <message>
        <source>The standard deviation of a Gaussian that is added to the start.</source>
        <translation>Die Standardabweichung eines normalverteilten Werts, der zum Startzustand addiert wird.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>A state&apos;s greatest distance from the centre, for the LMI and for growth. By default it follows from the constraints.</source>
        <translation>Der größte Abstand eines Zustands von der Mitte, für die LMI und das Wachstum. Ohne Angabe folgt er aus den Nebenbedingungen.</translation>
    </message>
    <message>
        <source>Failure chance ε</source>
        <translation>Fehlschlagrisiko ε</translation>
    </message>
    <message>
        <source>The greatest chance that a scenario breaks a constraint or returns less than the bound. A tenth of it takes ten times the scenarios.</source>
        <translation>Die höchste Wahrscheinlichkeit, dass ein Szenario eine Nebenbedingung verletzt oder einen Ertrag unter der Schranke liefert. Ein Zehntel davon erfordert zehnmal so viele Szenarien.</translation>
    </message>
    <message>
        <source>Doubt δ</source>
        <translation>Irrtumsrisiko δ</translation>
    </message>
    <message>
        <source>The chance that the certificate itself is wrong: one minus the confidence. Lowering it costs little.</source>
        <translation>Die Wahrscheinlichkeit, dass das Zertifikat selbst falsch ist: eins minus die Konfidenz. Sie zu senken kostet wenig.</translation>
    </message>
    <message>
        <source>Return floor</source>
        <translation>Mindestertrag</translation>
    </message>
    <message>
        <source>A return below this counts as a failure, and the search stops at its first certificate.</source>
        <translation>Ein Ertrag darunter gilt als Fehlschlag, und die Suche endet mit ihrem ersten Zertifikat.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Wie veröffentlicht</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>How many variations of the policy are tried in each generation. It must be even.</source>
        <translation>Wie viele Varianten des Regelgesetzes je Generation erprobt werden. Die Zahl muss gerade sein.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>On how many scenarios each variation is tried at first.</source>
        <translation>An wie vielen Szenarien jede Variante anfangs erprobt wird.</translation>
    </message>
    <message>
        <source>Perturbation</source>
        <translation>Mutationsstärke</translation>
    </message>
    <message>
        <source>How far the variations differ from the policy at first.</source>
        <translation>Wie weit die Varianten anfangs vom Regelgesetz abweichen.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>How many generations without progress count as a stall.</source>
        <translation>Wie viele Generationen ohne Fortschritt als Stillstand gelten.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>How far the policy moves towards its better variations in each generation.</source>
        <translation>Wie weit sich das Regelgesetz je Generation auf seine besseren Varianten zubewegt.</translation>
    </message>
</context>
<context>
    <name>FieldText</name>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Above %1, and at most %2.</source>
        <translation>Größer als %1 und höchstens %2.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>Above %1.</source>
        <translation>Größer als %1.</translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation>Mindestens %1.</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Vorgabe: %1</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>In der Datei: %1</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>FlashOutcome</name>
    <message>
        <source>The chip is locked. Erase it?</source>
        <translation>Der Chip ist gesperrt. Löschen?</translation>
    </message>
    <message>
        <source>Board %1 was left as it is. It can be flashed only after all that is on it has been erased, which cannot be undone.</source>
        <translation>Board %1 blieb unverändert. Es lässt sich erst flashen, wenn sein gesamter Inhalt gelöscht ist, und das ist nicht rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Several boards are connected</source>
        <translation>Mehrere Boards sind angeschlossen</translation>
    </message>
    <message>
        <source>Choose one by the number on its label.</source>
        <translation>Wählen Sie eines anhand der Nummer auf seinem Etikett.</translation>
    </message>
    <message>
        <source>Is this an nRF54L15-DK?</source>
        <translation>Ist das ein nRF54L15-DK?</translation>
    </message>
    <message>
        <source>A probe was found, but not the kit that was looked for. Its chip was left alone.</source>
        <translation>Ein Debug-Adapter wurde gefunden, aber nicht das gesuchte Kit. Sein Chip blieb unberührt.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>If a board was being programmed, flash it again before you use it.</source>
        <translation>Falls gerade ein Board programmiert wurde, flashen Sie es vor der Verwendung erneut.</translation>
    </message>
    <message>
        <source>A tool is missing</source>
        <translation>Ein Werkzeug fehlt</translation>
    </message>
    <message>
        <source>It does not fit the board</source>
        <translation>Es passt nicht auf das Board</translation>
    </message>
    <message>
        <source>No board was found</source>
        <translation>Kein Board gefunden</translation>
    </message>
    <message>
        <source>No permission to use the board</source>
        <translation>Keine Berechtigung für das Board</translation>
    </message>
    <message>
        <source>The image did not verify</source>
        <translation>Die Prüfung des Images schlug fehl</translation>
    </message>
    <message>
        <source>The board was disconnected</source>
        <translation>Das Board wurde getrennt</translation>
    </message>
    <message>
        <source>The board does not answer</source>
        <translation>Das Board antwortet nicht</translation>
    </message>
    <message>
        <source>The serial link is unreliable</source>
        <translation>Die serielle Verbindung ist unzuverlässig</translation>
    </message>
    <message>
        <source>Flashing failed</source>
        <translation>Flashen fehlgeschlagen</translation>
    </message>
    <message>
        <source>Self-test failed</source>
        <translation>Selbsttest nicht bestanden</translation>
    </message>
    <message>
        <source>%1 test vectors gave other bits than the certified ones, so the board will not arm. Check the compiler&apos;s flags in your project, and flash it again.</source>
        <translation>%1 Testvektoren ergaben andere Bits als die zertifizierten, daher lässt sich das Board nicht scharf schalten. Prüfen Sie die Compileroptionen Ihres Projekts und flashen Sie erneut.</translation>
    </message>
    <message>
        <source>The board&apos;s actions differ from the certified ones</source>
        <translation>Die Stellgrößen des Boards weichen von den zertifizierten ab</translation>
    </message>
    <message>
        <source>They differ in %1 of %2 steps, so do not use this build. Check that your hooks leave the processor&apos;s rounding alone.</source>
        <translation>Sie weichen in %1 von %2 Schritten ab, verwenden Sie diesen Build also nicht. Prüfen Sie, ob Ihre Hooks den Rundungsmodus des Prozessors unverändert lassen.</translation>
    </message>
    <message>
        <source>Self-test passed</source>
        <translation>Selbsttest bestanden</translation>
    </message>
    <message>
        <source>The controller of attempt %1 ran on the emulated board.</source>
        <translation>Der Regler aus Versuch %1 lief auf dem emulierten Board.</translation>
    </message>
    <message>
        <source>The controller of attempt %1 runs on board %2, disarmed; Button 0 arms it.</source>
        <translation>Der Regler aus Versuch %1 läuft auf Board %2, noch unscharf; Button 0 schaltet ihn scharf.</translation>
    </message>
    <message>
        <source>Self-test and processor in the loop passed</source>
        <translation>Selbsttest und Processor-in-the-Loop bestanden</translation>
    </message>
    <message>
        <source>Its actions in all %1 steps equal the certified ones, bit for bit.</source>
        <translation>Seine Stellgrößen gleichen in allen %1 Schritten bitgenau den zertifizierten.</translation>
    </message>
    <message>
        <source>The emulator estimates a latency of %1 µs and a jitter of %2 µs.</source>
        <translation>Der Emulator schätzt die Latenz auf %1 µs und den Jitter auf %2 µs.</translation>
    </message>
    <message>
        <source>The board measured a latency of %1 µs and a jitter of %2 µs.</source>
        <translation>Das Board hat eine Latenz von %1 µs und einen Jitter von %2 µs gemessen.</translation>
    </message>
    <message>
        <source>Missed deadlines: %1. The certificate assumes none, so make your hooks faster.</source>
        <translation>Verpasste Deadlines: %1. Das Zertifikat setzt voraus, dass es keine gibt; machen Sie Ihre Hooks schneller.</translation>
    </message>
    <message>
        <source>The watchdog has reset the board, so a hook may hang or crash.</source>
        <translation>Der Watchdog hat das Board zurückgesetzt; möglicherweise hängt ein Hook oder stürzt ab.</translation>
    </message>
</context>
<context>
    <name>FormBuilder</name>
    <message>
        <source>Number %1</source>
        <translation>Nummer %1</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (aus %2)</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Kind of value</source>
        <translation>Art des Werts</translation>
    </message>
    <message>
        <source>Whether the value is fixed, or drawn anew for each scenario.</source>
        <translation>Ob der Wert fest ist oder je Szenario neu gezogen wird.</translation>
    </message>
    <message>
        <source>Change the kind of value</source>
        <translation>Art des Werts ändern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Show More</source>
        <translation>Mehr anzeigen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>The project has none.</source>
        <translation>Das Projekt hat keine.</translation>
    </message>
    <message>
        <source>None is listed, so the plant&apos;s own are used: %1</source>
        <translation>Keine angegeben, daher gelten die der Regelstrecke: %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>%1 (translated by a model)</source>
        <translation>%1 (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
</context>
<context>
    <name>QSpinBox</name>
    <message>
        <source>None</source>
        <comment>time limit</comment>
        <translation>Keines</translation>
    </message>
</context>
<context>
    <name>RunPlots</name>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>This run holds no generation of search.</source>
        <translation>Dieser Lauf enthält keine Generation einer Suche.</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Ertrag</translation>
    </message>
    <message>
        <source>sum of rewards</source>
        <translation>Summe der Belohnungen</translation>
    </message>
    <message>
        <source>The mean return, the worst return and the certified bound will appear here.</source>
        <translation>Hier erscheinen der mittlere und der schlechteste Ertrag sowie die zertifizierte Schranke.</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Certified bound</source>
        <translation>Zertifizierte Schranke</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>The share of the search&apos;s scenarios that break each constraint will appear here.</source>
        <translation>Hier erscheint je Nebenbedingung der Anteil der Suchszenarien, die sie verletzen.</translation>
    </message>
    <message>
        <source>The project has no constraints.</source>
        <translation>Das Projekt hat keine Nebenbedingungen.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Each constraint&apos;s weight in the search will appear here. It rises while the constraint is broken.</source>
        <translation>Hier erscheint das Gewicht jeder Nebenbedingung in der Suche. Es steigt, solange sie verletzt wird.</translation>
    </message>
    <message>
        <source>%1, penalty</source>
        <translation>%1, Strafterm</translation>
    </message>
    <message>
        <source>No constraint has needed a multiplier.</source>
        <translation>Keine Nebenbedingung hat einen Multiplikator gebraucht.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>How far the start region has grown towards its limits will appear here.</source>
        <translation>Hier erscheint, wie weit das Startgebiet auf seine Grenzen zugewachsen ist.</translation>
    </message>
    <message>
        <source>Region being searched</source>
        <translation>Gebiet der Suche</translation>
    </message>
    <message>
        <source>This project&apos;s start region does not grow. The Design page can let it.</source>
        <translation>Das Startgebiet dieses Projekts wächst nicht. Auf der Seite „Entwurf“ lässt sich das einschalten.</translation>
    </message>
    <message>
        <source>The start region, and the starts from which a policy failed, will appear here.</source>
        <translation>Hier erscheinen das Startgebiet und die Startzustände, von denen aus ein Regelgesetz versagt hat.</translation>
    </message>
    <message>
        <source>Start region</source>
        <translation>Startgebiet</translation>
    </message>
    <message>
        <source>Certified region</source>
        <translation>Zertifiziertes Gebiet</translation>
    </message>
</context>
<context>
    <name>RunSummary</name>
    <message>
        <source>Cannot be read: %1</source>
        <translation>Nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Certified</source>
        <translation>Zertifiziert</translation>
    </message>
    <message>
        <source>Not certified</source>
        <translation>Nicht zertifiziert</translation>
    </message>
    <message>
        <source>Not certified so far</source>
        <translation>Bisher nicht zertifiziert</translation>
    </message>
</context>
<context>
    <name>SceneRenderer</name>
    <message>
        <source>This display (%1) offers no OpenGL. Install the graphics driver or Mesa, and start the workbench on a desktop.</source>
        <translation>Diese Anzeige (%1) bietet kein OpenGL. Installieren Sie den Grafiktreiber oder Mesa und starten Sie die Workbench auf einem Desktop.</translation>
    </message>
    <message>
        <source>MuJoCo draws with desktop OpenGL in its compatibility profile, which this graphics driver lacks.</source>
        <translation>MuJoCo zeichnet mit Desktop-OpenGL im Kompatibilitätsprofil, das diesem Grafiktreiber fehlt.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
</context>
<context>
    <name>TrackPlot</name>
    <message>
        <source>Constraint: %1</source>
        <translation>Nebenbedingung: %1</translation>
    </message>
    <message>
        <source>State: %1</source>
        <translation>Zustand: %1</translation>
    </message>
    <message>
        <source>Action: %1</source>
        <translation>Stellgröße: %1</translation>
    </message>
    <message>
        <source>Command: %1</source>
        <translation>Sollwert: %1</translation>
    </message>
    <message>
        <source>Disturbance: %1</source>
        <translation>Störgröße: %1</translation>
    </message>
    <message>
        <source>Observation: %1</source>
        <translation>Messgröße: %1</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>It has no finite value in this episode.</source>
        <translation>Die Größe hat in dieser Episode keinen endlichen Wert.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>Grenze %1</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Every constraint holds for the whole %L1 s, and the return is %L2.</source>
        <translation>Alle Nebenbedingungen gelten über die ganzen %L1 s, und der Ertrag ist %L2.</translation>
    </message>
    <message>
        <source>At %1 s (step %2) the simulation breaks down, which counts as a failure: %3.</source>
        <translation>Bei %1 s (Schritt %2) bricht die Simulation zusammen, was als Fehlschlag gilt: %3.</translation>
    </message>
    <message>
        <source>At %1 s (step %2) the constraint “%3” is violated: %4 does not hold.</source>
        <translation>Bei %1 s (Schritt %2) wird die Nebenbedingung „%3“ verletzt: %4 gilt nicht.</translation>
    </message>
    <message>
        <source>At %1 s (step %2) the constraint “%3” is violated: it requires %4, but %5 is %6.</source>
        <translation>Bei %1 s (Schritt %2) wird die Nebenbedingung „%3“ verletzt: Sie fordert %4, aber %5 ist %6.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Searches for a tiny neural controller, certifies it and exports it, in a window.</source>
        <translation>Sucht einen winzigen neuronalen Regler, zertifiziert und exportiert ihn, in einem Fenster.</translation>
    </message>
    <message>
        <source>A project (*.toml), a run (*.smces), a model (MJCF or URDF) or a policy (*.onnx).</source>
        <translation>Ein Projekt (*.toml), ein Lauf (*.smces), ein Modell (MJCF oder URDF) oder ein Regelgesetz (*.onnx).</translation>
    </message>
    <message>
        <source>system, light or dark, for this time only.</source>
        <translation>system, light oder dark, nur für diesen Start.</translation>
    </message>
    <message>
        <source>en or de, for this time only.</source>
        <translation>en oder de, nur für diesen Start.</translation>
    </message>
    <message>
        <source>Give one file at most.</source>
        <translation>Geben Sie höchstens eine Datei an.</translation>
    </message>
    <message>
        <source>There is no such language; see --help.</source>
        <translation>Diese Sprache gibt es nicht; siehe --help.</translation>
    </message>
    <message>
        <source>There is no such theme; see --help.</source>
        <translation>Dieses Farbschema gibt es nicht; siehe --help.</translation>
    </message>
    <message>
        <source>SMC-ES Workbench</source>
        <translation>SMC-ES Workbench</translation>
    </message>
</context>
<context>
    <name>smces::ui::CertificateTab</name>
    <message>
        <source>Broken by as much as</source>
        <translation>Größte Verletzung</translation>
    </message>
    <message>
        <source>Start of the worst scenario</source>
        <translation>Start des schlechtesten Szenarios</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was tun?</translation>
    </message>
    <message>
        <source>Replay it on the Counterexamples page to see why it fails.</source>
        <translation>Spielen Sie es auf der Seite „Gegenbeispiele“ ab, um zu sehen, warum es fehlschlägt.</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>&amp;Nachprüfen</translation>
    </message>
    <message>
        <source>Run every scenario of the best attempt again, and compare with what is stored</source>
        <translation>Jedes Szenario des besten Versuchs erneut rechnen und mit dem Gespeicherten vergleichen</translation>
    </message>
    <message>
        <source>Certified stages</source>
        <translation>Zertifizierte Stufen</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Return bound</source>
        <translation>Ertragsschranke</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Bound of each stage</source>
        <translation>Schranke jeder Stufe</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>Im Einzelnen</translation>
    </message>
    <message>
        <source>Export &amp;C…</source>
        <translation>&amp;C exportieren…</translation>
    </message>
    <message>
        <source>Write the controller of the chosen stage, or else the best, as C source</source>
        <translation>Den Regler der gewählten Stufe, sonst den besten, als C-Quelltext schreiben</translation>
    </message>
    <message>
        <source>Export Re&amp;port…</source>
        <translation>Be&amp;richt exportieren…</translation>
    </message>
    <message>
        <source>Write the certificate, its assumptions and the plots as one HTML page</source>
        <translation>Das Zertifikat, seine Annahmen und die Diagramme als eine HTML-Seite schreiben</translation>
    </message>
    <message>
        <source>Details of the certificate</source>
        <translation>Einzelheiten des Zertifikats</translation>
    </message>
    <message>
        <source>Every attempt that passes will be listed here.</source>
        <translation>Hier erscheint jeder bestandene Versuch.</translation>
    </message>
    <message>
        <source>They share δ, so all hold together. A smaller region often has a higher bound: choose a stage to see it in full and export it.</source>
        <translation>Sie teilen sich δ und gelten daher alle zugleich. Ein kleineres Gebiet hat oft eine höhere Schranke: Wählen Sie eine Stufe, um sie im Einzelnen zu sehen und zu exportieren.</translation>
    </message>
    <message>
        <source>The chosen stage</source>
        <translation>Die gewählte Stufe</translation>
    </message>
    <message>
        <source>The chosen stage, which is stale too</source>
        <translation>Die gewählte Stufe, ebenfalls veraltet</translation>
    </message>
    <message>
        <source>What a certificate says</source>
        <translation>Was ein Zertifikat aussagt</translation>
    </message>
    <message>
        <source>With confidence 1 − δ, the chance that a scenario breaks a constraint within the horizon, or returns less than the bound, is at most ε.</source>
        <translation>Mit der Konfidenz 1 − δ beträgt die Wahrscheinlichkeit, dass ein Szenario innerhalb des Horizonts eine Nebenbedingung verletzt oder einen Ertrag unter der Schranke liefert, höchstens ε.</translation>
    </message>
    <message>
        <source>What a scenario is</source>
        <translation>Was ein Szenario ist</translation>
    </message>
    <message>
        <source>One episode of the model, with its own start, parameters, commands and noise.</source>
        <translation>Eine Episode des Modells mit eigenem Startzustand, eigenen Parametern und Sollwerten und eigenem Rauschen.</translation>
    </message>
    <message>
        <source>Region growth</source>
        <translation>Gebietswachstum</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Certified</source>
        <translation>Zertifiziert</translation>
    </message>
    <message>
        <source>The bound of each certified stage will appear here.</source>
        <translation>Hier erscheint die Schranke jeder zertifizierten Stufe.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>The stored attempt repeats exactly: all %1 scenarios pass again, with the same returns.</source>
        <translation>Der gespeicherte Versuch wiederholt sich exakt: Alle %1 Szenarien bestehen erneut, mit denselben Erträgen.</translation>
    </message>
    <message>
        <source>The audit fails: %1.</source>
        <translation>Die Nachprüfung schlägt fehl: %1.</translation>
    </message>
</context>
<context>
    <name>smces::ui::ChartWidget</name>
    <message>
        <source>Show all (double-click, or 0)</source>
        <translation>Alles zeigen (Doppelklick oder 0)</translation>
    </message>
    <message>
        <source>Save the chart as a picture or a table</source>
        <translation>Das Diagramm als Bild oder Tabelle speichern</translation>
    </message>
    <message>
        <source>A chart. + and − zoom, the arrow keys pan, and 0 shows all.</source>
        <translation>Ein Diagramm. + und − zoomen, die Pfeiltasten verschieben, 0 zeigt alles.</translation>
    </message>
    <message>
        <source>Drag a box or turn the wheel to zoom. Ctrl and a drag pans, and a double-click shows all.</source>
        <translation>Zum Zoomen einen Rahmen aufziehen oder das Mausrad drehen. Ziehen mit Strg verschiebt, ein Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Als &amp;PNG speichern…</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>Als &amp;CSV speichern…</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Could not save the chart as %1: %2</source>
        <translation>Das Diagramm konnte nicht als %1 gespeichert werden: %2</translation>
    </message>
</context>
<context>
    <name>smces::ui::ChartsPane</name>
    <message>
        <source>Return</source>
        <translation>Ertrag</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>Verletzungen</translation>
    </message>
    <message>
        <source>Multipliers and penalties</source>
        <translation>Multiplikatoren, Strafterme</translation>
    </message>
    <message>
        <source>Region growth</source>
        <translation>Gebietswachstum</translation>
    </message>
    <message>
        <source>Counterexamples</source>
        <translation>Gegenbeispiele</translation>
    </message>
    <message>
        <source>&amp;Zoom to the bound</source>
        <translation>Auf Schranke &amp;zoomen</translation>
    </message>
    <message>
        <source>The state on the horizontal axis</source>
        <translation>Der Zustand auf der waagerechten Achse</translation>
    </message>
    <message>
        <source>The state on the vertical axis</source>
        <translation>Der Zustand auf der senkrechten Achse</translation>
    </message>
    <message>
        <source>Once there is a certified bound, leave the returns far below it off the chart</source>
        <translation>Sobald es eine zertifizierte Schranke gibt, Erträge weit darunter ausblenden</translation>
    </message>
    <message>
        <source>The mean and the worst are of the search&apos;s own scenarios. Only the bound is a guarantee.</source>
        <translation>Mittel und Minimum beziehen sich auf die Szenarien der Suche. Nur die Schranke ist eine Garantie.</translation>
    </message>
    <message>
        <source>The share of the search&apos;s own scenarios that break each constraint.</source>
        <translation>Je Nebenbedingung der Anteil der Suchszenarien, die sie verletzen.</translation>
    </message>
    <message>
        <source>A constraint&apos;s Lagrange multiplier is its weight in the search. Only the papers&apos; method has penalties too.</source>
        <translation>Der Lagrange-Multiplikator einer Nebenbedingung ist ihr Gewicht in der Suche. Strafterme hat nur das veröffentlichte Verfahren.</translation>
    </message>
    <message>
        <source>From the project&apos;s start region, at 0%, to its limits, at 100%. The Results page lists what is certified.</source>
        <translation>Vom Startgebiet des Projekts (0&#xa0;%) bis zu seinen Grenzen (100&#xa0;%). Was zertifiziert ist, steht auf der Seite „Ergebnisse“.</translation>
    </message>
    <message>
        <source>The starts from which some policy of the run failed. Click one to replay it.</source>
        <translation>Die Startzustände, von denen aus ein Regelgesetz des Laufs versagt hat. Ein Klick spielt einen davon ab.</translation>
    </message>
</context>
<context>
    <name>smces::ui::Commands</name>
    <message>
        <source>&amp;About</source>
        <translation>Ü&amp;ber</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>Begin with an example, a model or equations</source>
        <translation>Mit einem Beispiel, einem Modell oder Gleichungen beginnen</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a project file</source>
        <translation>Eine Projektdatei öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Run…</source>
        <translation>&amp;Lauf öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open an earlier run</source>
        <translation>Einen früheren Lauf öffnen</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save the project, with its comments and order</source>
        <translation>Das Projekt samt Kommentaren und Reihenfolge speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save the project under another name</source>
        <translation>Das Projekt unter anderem Namen speichern</translation>
    </message>
    <message>
        <source>Save a &amp;Copy of the Run…</source>
        <translation>&amp;Kopie des Laufs speichern…</translation>
    </message>
    <message>
        <source>Copy the run to a file of your choice</source>
        <translation>Den Lauf in eine Datei Ihrer Wahl kopieren</translation>
    </message>
    <message>
        <source>&amp;Export C…</source>
        <translation>&amp;C exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Write the certified controller as C source</source>
        <translation>Den zertifizierten Regler als C-Quelltext schreiben</translation>
    </message>
    <message>
        <source>Export Re&amp;port…</source>
        <translation>Be&amp;richt exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Write the certificate, its assumptions and the plots as one HTML page</source>
        <translation>Das Zertifikat, seine Annahmen und die Diagramme als eine HTML-Seite schreiben</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Stop the run, keeping all of it, and close the window</source>
        <translation>Den Lauf ohne Verlust stoppen und das Fenster schließen</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Projects (*.toml)</source>
        <translation>Projekte (*.toml)</translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation>Lauf öffnen</translation>
    </message>
    <message>
        <source>Runs (*.smces)</source>
        <translation>Läufe (*.smces)</translation>
    </message>
    <message>
        <source>Save a Copy of the Run</source>
        <translation>Kopie des Laufs speichern</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Save the project, search for a policy and certify it, in a new run</source>
        <translation>Das Projekt speichern und in einem neuen Lauf ein Regelgesetz suchen und zertifizieren</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Save the run and free the processor; Resume keeps what is left of the time limit</source>
        <translation>Den Lauf speichern und den Prozessor freigeben; beim Fortsetzen gilt der Rest des Zeitlimits</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Stop the run, keeping the best so far</source>
        <translation>Den Lauf stoppen und das bisher Beste behalten</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Go on from where the run stopped, with the project as the run holds it</source>
        <translation>Dort weitermachen, wo der Lauf stehen blieb, mit dem im Lauf gespeicherten Projekt</translation>
    </message>
    <message>
        <source>About the SMC-ES Workbench</source>
        <translation>Über die SMC-ES Workbench</translation>
    </message>
    <message>
        <source>SMC-ES Workbench %1

Searches for a tiny neural controller, certifies it by statistical model checking, and exports it.

Its source is under the MIT licence. This program links Qt Charts, and so is under the GPL, version 3. Exported code carries no obligations.</source>
        <translation>SMC-ES Workbench %1

Sucht einen winzigen neuronalen Regler, zertifiziert ihn durch statistische Modellprüfung und exportiert ihn.

Der Quelltext steht unter der MIT-Lizenz. Dieses Programm bindet Qt Charts ein und steht daher unter der GPL, Version 3. Exportierter Code ist frei von Auflagen.

Die deutsche Übersetzung stammt von einem Sprachmodell.</translation>
    </message>
</context>
<context>
    <name>smces::ui::CostPane</name>
    <message>
        <source>Scenarios for other ε</source>
        <translation>Szenarien für andere ε</translation>
    </message>
    <message>
        <source>Cost of the certificate</source>
        <translation>Aufwand für das Zertifikat</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Failure chance ε</source>
        <translation>Fehlschlagrisiko ε</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>This is worked out once the project loads.</source>
        <translation>Das wird berechnet, sobald sich das Projekt laden lässt.</translation>
    </message>
    <message>
        <source>What is sought</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>With %1 confidence, at most 1 scenario in %2 fails.</source>
        <translation>Mit einer Konfidenz von %1 schlägt höchstens 1 von %2 Szenarien fehl.</translation>
    </message>
    <message>
        <source>%1 must all pass in the first attempt, and a few more in each later one.</source>
        <translation>Im ersten Versuch müssen alle %1 bestehen, in jedem späteren einige mehr.</translation>
    </message>
    <message>
        <source>Expected time</source>
        <translation>Erwartete Dauer</translation>
    </message>
    <message>
        <source>At this δ</source>
        <translation>Bei diesem δ</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Dieses Projekt</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>It could not be measured: %1</source>
        <translation>Die Messung war nicht möglich: %1</translation>
    </message>
    <message>
        <source>%1 for one attempt, not counting the search. One of this computer&apos;s %2 cores has just simulated %3 control steps a second.</source>
        <translation>%1 je Versuch, ohne die Suche. Einer der %2 Kerne dieses Rechners hat soeben %3 Regelschritte pro Sekunde simuliert.</translation>
    </message>
    <message>
        <source>Under a second</source>
        <translation>Unter einer Sekunde</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
</context>
<context>
    <name>smces::ui::CounterexampleList</name>
    <message>
        <source>Counterexamples</source>
        <translation>Gegenbeispiele</translation>
    </message>
    <message>
        <source>Filter by constraint</source>
        <translation>Nach Nebenbedingung filtern</translation>
    </message>
    <message>
        <source>Lists only the scenarios that violate this constraint first.</source>
        <translation>Zeigt nur die Szenarien, die diese Nebenbedingung zuerst verletzen.</translation>
    </message>
    <message>
        <source>All constraints</source>
        <translation>Alle Bedingungen</translation>
    </message>
    <message>
        <source>No policy of this run has been seen to fail on the exact plant.</source>
        <translation>Bei keinem Regelgesetz dieses Laufs wurde an der exakten Regelstrecke ein Fehlschlag beobachtet.</translation>
    </message>
    <message>
        <source>%L1 of %L2 failed scenarios. Click one to replay it.</source>
        <translation>%L1 von %L2 Fehlschlägen. Ein Klick spielt einen ab.</translation>
    </message>
</context>
<context>
    <name>smces::ui::CounterexampleModel</name>
    <message>
        <source>The centre</source>
        <translation>Die Mitte</translation>
    </message>
    <message>
        <source>It refuted attempt %L1 at a certificate.</source>
        <translation>Es hat den Zertifizierungsversuch %L1 widerlegt.</translation>
    </message>
    <message>
        <source>It was found in a hunt for failures, which spends none of δ.</source>
        <translation>Es wurde bei der gezielten Fehlersuche gefunden, die nichts von δ verbraucht.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Ertrag</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The order in which they were found. Later ones are of better policies.</source>
        <translation>Die Reihenfolge, in der sie gefunden wurden. Spätere gehören zu besseren Regelgesetzen.</translation>
    </message>
    <message>
        <source>The first constraint to be violated.</source>
        <translation>Die zuerst verletzte Nebenbedingung.</translation>
    </message>
    <message>
        <source>When it was first violated.</source>
        <translation>Wann sie zuerst verletzt wurde.</translation>
    </message>
    <message>
        <source>How far it was violated at its worst, in the units of its condition.</source>
        <translation>Wie stark sie schlimmstenfalls verletzt wurde, in den Einheiten ihrer Forderung.</translation>
    </message>
    <message>
        <source>The sum of the rewards over the episode.</source>
        <translation>Die Summe der Belohnungen über die Episode.</translation>
    </message>
    <message>
        <source>How far out the start is in its furthest state, against the project&apos;s region. A cell&apos;s tooltip gives the start itself.</source>
        <translation>Wie weit außen der Start in seinem äußersten Zustand liegt, bezogen auf das Gebiet des Projekts. Der Tooltip einer Zelle nennt den Startzustand selbst.</translation>
    </message>
</context>
<context>
    <name>smces::ui::CounterexamplesPage</name>
    <message>
        <source>This scenario cannot be replayed</source>
        <translation>Dieses Szenario lässt sich nicht abspielen</translation>
    </message>
    <message>
        <source>There is no run yet.
Start one on the Run page, or open a run file. Each scenario on which a policy fails is listed here, to be replayed.</source>
        <translation>Es gibt noch keinen Lauf.
Starten Sie einen auf der Seite „Lauf“ oder öffnen Sie eine Laufdatei. Jedes Szenario, in dem ein Regelgesetz versagt, erscheint hier zum Abspielen.</translation>
    </message>
    <message>
        <source>Simulates the run&apos;s best policy on a scenario from its region. Each click takes another.</source>
        <translation>Simuliert das beste Regelgesetz des Laufs in einem Szenario aus seinem Gebiet. Jeder Klick zieht ein anderes.</translation>
    </message>
    <message>
        <source>Also runs the run&apos;s best policy on this scenario, as a green ghost and dashed curves. It is off when that is the policy being shown.</source>
        <translation>Zeigt auch das beste Regelgesetz des Laufs in diesem Szenario, als grünes Schattenbild und gestrichelte Kurven. Ausgeschaltet, wenn ohnehin dieses Regelgesetz zu sehen ist.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Watch the certified policy</source>
        <translation>Zertifiziertes Regelgesetz ansehen</translation>
    </message>
    <message>
        <source>Watch the latest policy</source>
        <translation>Neuestes Regelgesetz ansehen</translation>
    </message>
    <message>
        <source>Overlay the certified policy</source>
        <translation>Zertifiziertes überlagern</translation>
    </message>
    <message>
        <source>Overlay the latest policy</source>
        <translation>Neuestes überlagern</translation>
    </message>
    <message>
        <source>The run has no policy to show yet.</source>
        <translation>Der Lauf hat noch kein Regelgesetz, das sich zeigen ließe.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation läuft…</translation>
    </message>
</context>
<context>
    <name>smces::ui::DeployPage</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>What the compiler and the flashing tool say.</source>
        <translation>Die Ausgaben von Compiler und Flash-Werkzeug.</translation>
    </message>
    <message>
        <source>Each step of flashing appears here.</source>
        <translation>Hier erscheint jeder Schritt des Flashens.</translation>
    </message>
</context>
<context>
    <name>smces::ui::DesignNotices</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Takes the file as it is on disk. Undo brings your version back.</source>
        <translation>Übernimmt die Datei vom Datenträger. „Rückgängig“ holt Ihre Fassung zurück.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Goes on with your version. Saving will then replace the one on disk.</source>
        <translation>Arbeitet mit Ihrer Fassung weiter. Speichern ersetzt dann die auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Copy Inherited Values In</source>
        <translation>Geerbte Werte übernehmen</translation>
    </message>
    <message>
        <source>Writes all that this project inherits into its own file, which then extends no other. The problem stays the same.</source>
        <translation>Schreibt alles, was dieses Projekt erbt, in seine eigene Datei, die dann keine andere mehr erweitert. Das Problem bleibt dasselbe.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes here.</source>
        <translation>Ein anderes Programm hat %1 geändert, und Sie haben hier ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Save to write it again.</source>
        <translation>%1 ist nicht mehr auf dem Datenträger. Speichern schreibt die Datei neu.</translation>
    </message>
</context>
<context>
    <name>smces::ui::DesignPage</name>
    <message>
        <source>The forms need a file that is valid TOML. Mend it under File text, or undo the last edit.</source>
        <translation>Die Formulare brauchen eine Datei mit gültigem TOML. Korrigieren Sie sie unter „Dateitext“ oder machen Sie die letzte Änderung rückgängig.</translation>
    </message>
    <message>
        <source>Go to Error</source>
        <translation>Zum Fehler</translation>
    </message>
    <message>
        <source>The preview is of the last version that loaded.</source>
        <translation>Die Vorschau zeigt die letzte Fassung, die sich laden ließ.</translation>
    </message>
    <message>
        <source>Open a project, or begin one on the Start page.</source>
        <translation>Öffnen Sie ein Projekt oder beginnen Sie eines auf der Seite „Start“.</translation>
    </message>
    <message>
        <source>Goes to the field or the line at fault.</source>
        <translation>Springt zum fehlerhaften Feld oder zur fehlerhaften Zeile.</translation>
    </message>
    <message>
        <source>Preview of the plant</source>
        <translation>Vorschau der Regelstrecke</translation>
    </message>
    <message>
        <source>Values in italics are inherited. Editing one overrides it in this file.</source>
        <translation>Kursive Werte sind geerbt. Eine Änderung überschreibt den Wert in dieser Datei.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>No errors. Press Start to search for a policy and certify it.</source>
        <translation>Keine Fehler. „Starten“ sucht ein Regelgesetz und zertifiziert es.</translation>
    </message>
</context>
<context>
    <name>smces::ui::DesignSession</name>
    <message>
        <source>The option %1 has the last word on that, whatever the file says.</source>
        <translation>Darüber entscheidet die Option %1, gleich was in der Datei steht.</translation>
    </message>
    <message>
        <source>That comes from %1. This project can override a named value, but it cannot remove, rename or reorder what it inherits, nor change an item that has no name.</source>
        <translation>Das stammt aus %1. Dieses Projekt kann einen benannten Wert überschreiben, aber Geerbtes weder entfernen, umbenennen oder umordnen noch einen Eintrag ohne Namen ändern.</translation>
    </message>
    <message>
        <source>That change was not made: %1</source>
        <translation>Die Änderung wurde nicht ausgeführt: %1</translation>
    </message>
    <message>
        <source>This needs a value.</source>
        <translation>Hier fehlt ein Wert.</translation>
    </message>
</context>
<context>
    <name>smces::ui::EngineProcess</name>
    <message>
        <source>The engine, %1, did not start: %2</source>
        <translation>Der Rechenkern %1 ließ sich nicht starten: %2</translation>
    </message>
    <message>
        <source>The engine crashed (signal %1). What it had saved is intact.</source>
        <translation>Der Rechenkern ist abgestürzt (Signal %1). Was er gespeichert hatte, ist unversehrt.</translation>
    </message>
    <message>
        <source>The engine failed: %1</source>
        <translation>Fehler im Rechenkern: %1</translation>
    </message>
    <message>
        <source>The engine failed (exit status %1).</source>
        <translation>Fehler im Rechenkern (Exit-Status %1).</translation>
    </message>
</context>
<context>
    <name>smces::ui::EpisodeView</name>
    <message>
        <source>&amp;Follow the plant</source>
        <translation>Der Strecke &amp;folgen</translation>
    </message>
    <message>
        <source>The camera moves with the plant.</source>
        <translation>Die Kamera bewegt sich mit der Regelstrecke.</translation>
    </message>
    <message>
        <source>&amp;Contacts</source>
        <translation>&amp;Kontakte</translation>
    </message>
    <message>
        <source>Yellow discs show where shapes touch.</source>
        <translation>Gelbe Scheiben zeigen, wo sich Körper berühren.</translation>
    </message>
    <message>
        <source>&amp;Pushes</source>
        <translation>&amp;Stöße</translation>
    </message>
    <message>
        <source>Arrows show the forces from outside, such as gusts.</source>
        <translation>Pfeile zeigen äußere Kräfte, etwa Böen.</translation>
    </message>
    <message>
        <source>&amp;Reset the view</source>
        <translation>Ansicht &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Puts the camera back.</source>
        <translation>Setzt die Kamera zurück.</translation>
    </message>
    <message>
        <source>P&amp;hase portrait</source>
        <translation>&amp;Phasenporträt</translation>
    </message>
    <message>
        <source>One state against another, in place of the 3D view.</source>
        <translation>Ein Zustand über einem anderen, anstelle der 3D-Ansicht.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>What the view shows, and how the camera moves.</source>
        <translation>Was die Ansicht zeigt und wie sich die Kamera bewegt.</translation>
    </message>
    <message>
        <source>There is no 3D view</source>
        <translation>Keine 3D-Ansicht</translation>
    </message>
    <message>
        <source>A [visual] section in the project would show this plant in 3D.</source>
        <translation>Ein Abschnitt [visual] im Projekt würde diese Regelstrecke in 3D zeigen.</translation>
    </message>
</context>
<context>
    <name>smces::ui::EstimatePane</name>
    <message>
        <source>On the nRF54L15-DK</source>
        <translation>Auf dem nRF54L15-DK</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>The whole firmware with empty hooks, and the controller&apos;s part of it. The board has %1 KiB.</source>
        <translation>Die ganze Firmware mit leeren Hooks und der Anteil des Reglers daran. Das Board hat %1 KiB.</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>The firmware&apos;s variables and its stack. The board has %1 KiB.</source>
        <translation>Die Variablen der Firmware und ihr Stack. Das Board hat %1 KiB.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>From observations to actions at 128 MHz, the same for every input. It is estimated from the instructions that the emulator counts, and leaves out your sensors and actuators.</source>
        <translation>Von den Messgrößen zu den Stellgrößen bei 128 MHz, für jede Eingabe gleich. Sie ist aus den vom Emulator gezählten Befehlen geschätzt, ohne Ihre Sensoren und Aktoren.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>The estimated latency as a share of the control period.</source>
        <translation>Die geschätzte Latenz als Anteil an der Abtastperiode.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>The estimated latency times 13.6 mW, which this chip drew while computing in published measurements. It leaves out what the board draws between steps.</source>
        <translation>Die geschätzte Latenz mal 13,6 mW, die dieser Chip in veröffentlichten Messungen beim Rechnen aufnahm. Was das Board zwischen den Schritten aufnimmt, ist nicht enthalten.</translation>
    </message>
    <message>
        <source>%1 bytes (controller: %2)</source>
        <translation>%1 Byte (Regler: %2)</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Byte</translation>
    </message>
    <message>
        <source>%1 µs, estimated</source>
        <translation>%1 µs, geschätzt</translation>
    </message>
    <message>
        <source>%1% of the period, estimated</source>
        <translation>%1&#xa0;% der Periode, geschätzt</translation>
    </message>
    <message>
        <source>%1 µJ a step, estimated</source>
        <translation>%1 µJ je Schritt, geschätzt</translation>
    </message>
</context>
<context>
    <name>smces::ui::ExportPane</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>C source</source>
        <translation>C-Quelltext</translation>
    </message>
    <message>
        <source>Two files for any processor, with no heap and no library.</source>
        <translation>Zwei Dateien für jeden Prozessor, ohne Heap und ohne Bibliothek.</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX-Modell</translation>
    </message>
    <message>
        <source>For other tools. The certificate holds for the C, not for their arithmetic.</source>
        <translation>Für andere Werkzeuge. Das Zertifikat gilt für den C-Code, nicht für deren Arithmetik.</translation>
    </message>
    <message>
        <source>nRF54L15-DK project</source>
        <translation>nRF54L15-DK-Projekt</translation>
    </message>
    <message>
        <source>A whole firmware and its HEX file. Your sensors and actuators go into hooks.c, which is kept.</source>
        <translation>Eine vollständige Firmware samt HEX-Datei. Ihre Sensoren und Aktoren kommen in hooks.c, die erhalten bleibt.</translation>
    </message>
    <message>
        <source>Zephyr module</source>
        <translation>Zephyr-Modul</translation>
    </message>
    <message>
        <source>The same firmware on Zephyr, whose drivers reach real sensors.</source>
        <translation>Dieselbe Firmware auf Zephyr, dessen Treiber echte Sensoren ansprechen.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>One HTML page with the certificate, its assumptions and the run&apos;s plots.</source>
        <translation>Eine HTML-Seite mit dem Zertifikat, seinen Annahmen und den Diagrammen des Laufs.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>What to write.</source>
        <translation>Was geschrieben wird.</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Präfix</translation>
    </message>
    <message>
        <source>Starts the names of the C files and functions, so that one program can hold several controllers.</source>
        <translation>Steht vor den Namen der C-Dateien und -Funktionen, damit ein Programm mehrere Regler enthalten kann.</translation>
    </message>
    <message>
        <source>Choose a folder, and write the controller to it.</source>
        <translation>Einen Ordner wählen und den Regler hineinschreiben.</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>In einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
</context>
<context>
    <name>smces::ui::FieldEditor</name>
    <message>
        <source>Remove this from the file</source>
        <translation>Aus der Datei entfernen</translation>
    </message>
    <message>
        <source>Go back to the inherited value</source>
        <translation>Zum geerbten Wert zurückkehren</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Models and projects (*.xml *.urdf *.toml);;All files (*)</source>
        <translation>Modelle und Projekte (*.xml *.urdf *.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Inherited from %1.</source>
        <translation>Geerbt von %1.</translation>
    </message>
    <message>
        <source>%1, lowest</source>
        <translation>%1, Untergrenze</translation>
    </message>
    <message>
        <source>%1, highest</source>
        <translation>%1, Obergrenze</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>smces::ui::FlashPane</name>
    <message>
        <source>Flash</source>
        <translation>Flashen</translation>
    </message>
    <message>
        <source>Flash and Run in the Loop</source>
        <translation>Flashen und im Regelkreis testen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Flash This Board</source>
        <translation>Dieses Board flashen</translation>
    </message>
    <message>
        <source>Erase the Chip and Flash</source>
        <translation>Chip löschen und flashen</translation>
    </message>
    <message>
        <source>Build the firmware, program and verify it, and read back its self-test and timing. The board starts disarmed, so nothing moves.</source>
        <translation>Die Firmware bauen, programmieren und prüfen, dann Selbsttest und Zeitverhalten auslesen. Das Board startet unscharf, es bewegt sich also nichts.</translation>
    </message>
    <message>
        <source>Flash and run in the loop</source>
        <translation>Flashen und im Regelkreis testen</translation>
    </message>
    <message>
        <source>Flash, and then simulate one episode of the plant while the board computes the actions. Your hooks are bypassed, and the outputs stay off.</source>
        <translation>Flashen und dann eine Episode der Regelstrecke simulieren, während das Board die Stellgrößen berechnet. Ihre Hooks werden umgangen, und die Ausgänge bleiben aus.</translation>
    </message>
    <message>
        <source>Stop flashing</source>
        <translation>Flashen stoppen</translation>
    </message>
    <message>
        <source>Give up. A board may be left with half an image.</source>
        <translation>Abbrechen. Auf einem Board kann ein halbes Image zurückbleiben.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>How far flashing has come.</source>
        <translation>Wie weit das Flashen ist.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>The serial number, as on the kit&apos;s label.</source>
        <translation>Die Seriennummer, wie auf dem Etikett des Kits.</translation>
    </message>
    <message>
        <source>Flash this board</source>
        <translation>Dieses Board flashen</translation>
    </message>
    <message>
        <source>Flash the board with this serial number.</source>
        <translation>Das Board mit dieser Seriennummer flashen.</translation>
    </message>
    <message>
        <source>Erase the chip and flash</source>
        <translation>Chip löschen und flashen</translation>
    </message>
    <message>
        <source>All that is on the chip is lost for good.</source>
        <translation>Der gesamte Inhalt des Chips geht unwiederbringlich verloren.</translation>
    </message>
    <message>
        <source>Leave the board as it is.</source>
        <translation>Das Board unverändert lassen.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Building the firmware</source>
        <translation>Firmware wird gebaut</translation>
    </message>
    <message>
        <source>Looking for the board</source>
        <translation>Board wird gesucht</translation>
    </message>
    <message>
        <source>Programming and verifying</source>
        <translation>Programmieren und Prüfen</translation>
    </message>
    <message>
        <source>Reading the self-test</source>
        <translation>Selbsttest wird gelesen</translation>
    </message>
    <message>
        <source>Running in the loop</source>
        <translation>Test im Regelkreis</translation>
    </message>
    <message>
        <source>About another controller: attempt %1 of %2</source>
        <translation>Zu einem anderen Regler: Versuch %1 von %2</translation>
    </message>
    <message>
        <source>It was not flashed, since the board needs a decision. Flash again to be asked.</source>
        <translation>Er wurde nicht geflasht, da das Board eine Entscheidung verlangt. Flashen Sie erneut, um gefragt zu werden.</translation>
    </message>
</context>
<context>
    <name>smces::ui::Gallery</name>
    <message>
        <source>Bundled projects</source>
        <translation>Mitgelieferte Projekte</translation>
    </message>
    <message>
        <source>The example projects are missing from %1.</source>
        <translation>Die Beispielprojekte fehlen in %1.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>The benchmarks of the SMC-ES paper</source>
        <translation>Die Benchmarks der SMC-ES-Veröffentlichung</translation>
    </message>
</context>
<context>
    <name>smces::ui::HistoryTab</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Return bound</source>
        <translation>Ertragsschranke</translation>
    </message>
    <message>
        <source>Region growth</source>
        <translation>Gebietswachstum</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>Verdeckte Schichten</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>%1 s at %2 Hz</source>
        <translation>%1 s bei %2 Hz</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>First certificate</source>
        <translation>Erstes Zertifikat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Control steps</source>
        <translation>Regelschritte</translation>
    </message>
    <message>
        <source>Problem SHA-256</source>
        <translation>Problem-SHA-256</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Frühere Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Open the chosen run, with its project</source>
        <translation>Den gewählten Lauf mit seinem Projekt öffnen</translation>
    </message>
    <message>
        <source>The chosen runs, side by side</source>
        <translation>Die gewählten Läufe im Vergleich</translation>
    </message>
    <message>
        <source>Certified bounds over time</source>
        <translation>Zertifizierte Schranken über der Zeit</translation>
    </message>
    <message>
        <source>The chosen runs will appear here.</source>
        <translation>Hier erscheinen die gewählten Läufe.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Those in %1, and those that you have opened.</source>
        <translation>Die in %1 und die, die Sie geöffnet haben.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (geöffnet)</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>Läufe werden gelesen…</translation>
    </message>
    <message>
        <source>Every run that you start or open will be listed here.</source>
        <translation>Hier erscheint jeder Lauf, den Sie starten oder öffnen.</translation>
    </message>
    <message>
        <source>The certified stages of the chosen runs will appear here.</source>
        <translation>Hier erscheinen die zertifizierten Stufen der gewählten Läufe.</translation>
    </message>
    <message>
        <source>Separate runs do not share δ: the best of m runs holds with confidence 1 − mδ.</source>
        <translation>Getrennte Läufe teilen sich δ nicht: Der beste von m Läufen gilt mit der Konfidenz 1 − mδ.</translation>
    </message>
    <message>
        <source>Choose more runs with Ctrl or Shift.</source>
        <translation>Weitere Läufe wählen Sie mit Strg oder Umschalt.</translation>
    </message>
    <message>
        <source>For the best of these %1, that is %2.</source>
        <translation>Für den besten dieser %1 sind das %2.</translation>
    </message>
    <message>
        <source>Their projects differ, so their bounds may not be comparable.</source>
        <translation>Ihre Projekte unterscheiden sich, daher sind die Schranken womöglich nicht vergleichbar.</translation>
    </message>
</context>
<context>
    <name>smces::ui::JobBar</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop this job</source>
        <translation>Diese Berechnung stoppen</translation>
    </message>
    <message>
        <source>The engine is working</source>
        <translation>Der Rechenkern arbeitet</translation>
    </message>
</context>
<context>
    <name>smces::ui::Legend</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>smces::ui::LoopChart</name>
    <message>
        <source>Processor in the loop</source>
        <translation>Processor-in-the-Loop</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Stellgröße</translation>
    </message>
    <message>
        <source>The action to show. All of them are compared.</source>
        <translation>Die angezeigte Stellgröße. Verglichen werden alle.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>“Flash and Run in the Loop” simulates the plant here while the board computes the actions, and compares them with the certified ones.</source>
        <translation>„Flashen und im Regelkreis testen“ simuliert hier die Regelstrecke, während das Board die Stellgrößen berechnet, und vergleicht sie mit den zertifizierten.</translation>
    </message>
    <message>
        <source>Certified</source>
        <translation>Zertifiziert</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
</context>
<context>
    <name>smces::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Recent &amp;Files</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>The language changes when the workbench is next opened.</source>
        <translation>Die Sprache wechselt beim nächsten Öffnen der Workbench.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the first page</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Examples, recent files and new projects</source>
        <translation>Beispiele, zuletzt geöffnete Dateien und neue Projekte</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Describe the plant, and what the controller must do</source>
        <translation>Die Regelstrecke und die Aufgabe des Reglers beschreiben</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Watch the search and the verification</source>
        <translation>Suche und Verifikation verfolgen</translation>
    </message>
    <message>
        <source>Counterexamples</source>
        <translation>Gegenbeispiele</translation>
    </message>
    <message>
        <source>Replay the scenarios in which a policy failed</source>
        <translation>Die Szenarien abspielen, in denen ein Regelgesetz versagt hat</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The certificate, margins, earlier runs and sweeps</source>
        <translation>Zertifikat, Reserven, frühere Läufe und Größenstudien</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Export the controller, or flash it to a board</source>
        <translation>Den Regler exportieren oder auf ein Board flashen</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Quit While Flashing</source>
        <translation>Während des Flashens beenden</translation>
    </message>
    <message>
        <source>Flashing has not ended, and a board may be left with half an image.</source>
        <translation>Das Flashen läuft noch, und auf einem Board kann ein halbes Image zurückbleiben.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>Trotzdem &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Keep Flashing</source>
        <translation>&amp;Weiter flashen</translation>
    </message>
</context>
<context>
    <name>smces::ui::MarginsTab</name>
    <message>
        <source>Margins and soak: estimates, not certificates</source>
        <translation>Reserven und Dauertest: Schätzungen, keine Zertifikate</translation>
    </message>
    <message>
        <source>Estimate &amp;Margins</source>
        <translation>&amp;Reserven schätzen</translation>
    </message>
    <message>
        <source>Stress the best certified policy, on the project as the run holds it</source>
        <translation>Das beste zertifizierte Regelgesetz belasten, mit dem im Lauf gespeicherten Projekt</translation>
    </message>
    <message>
        <source>Estimated margins</source>
        <translation>Geschätzte Reserven</translation>
    </message>
    <message>
        <source>What is pushed</source>
        <translation>Was gesteigert wird</translation>
    </message>
    <message>
        <source>Estimated margin</source>
        <translation>Geschätzte Reserve</translation>
    </message>
    <message>
        <source>Its size there</source>
        <translation>Größe dort</translation>
    </message>
    <message>
        <source>What fails beyond</source>
        <translation>Was darüber versagt</translation>
    </message>
    <message>
        <source>Each uncertain parameter, noise, fault and disturbance is scaled up by itself, until more than ε of the scenarios fail. The soak runs far beyond the horizon, to find a slow drift.</source>
        <translation>Jeder unsichere Parameter, jedes Rauschen, jeder Ausfall und jede Störgröße wird einzeln gesteigert, bis mehr als der Anteil ε der Szenarien fehlschlägt. Der Dauertest läuft weit über den Horizont hinaus, um langsame Drift zu finden.</translation>
    </message>
    <message>
        <source>Margins are those of a certified policy, and there is none yet.</source>
        <translation>Reserven gehören zu einem zertifizierten Regelgesetz, und das gibt es noch nicht.</translation>
    </message>
    <message>
        <source>The margins will appear here. They can be estimated while the run is stopped.</source>
        <translation>Hier erscheinen die Reserven. Sie lassen sich schätzen, solange der Lauf steht.</translation>
    </message>
    <message>
        <source>At least %1 times</source>
        <translation>Mindestens %1-fach</translation>
    </message>
    <message>
        <source>About %1 times</source>
        <translation>Etwa %1-fach</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>The project has no uncertain parameter, noise or disturbance to push.</source>
        <translation>Das Projekt hat weder unsichere Parameter noch Rauschen oder Störgrößen, die sich steigern ließen.</translation>
    </message>
    <message>
        <source>Each estimate rests on %1 scenarios at each size.</source>
        <translation>Jede Schätzung beruht auf %1 Szenarien je Größe.</translation>
    </message>
    <message>
        <source>Soak over %1 s (an estimate): %2 of %3 scenarios fail.</source>
        <translation>Dauertest über %1 s (eine Schätzung): %2 von %3 Szenarien schlagen fehl.</translation>
    </message>
    <message>
        <source>The first fails at %1 s, by “%2”.</source>
        <translation>Das erste schlägt bei %1 s fehl, durch „%2“.</translation>
    </message>
</context>
<context>
    <name>smces::ui::ModeBar</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>smces::ui::NoisePane</name>
    <message>
        <source>Effect on a signal</source>
        <translation>Wirkung auf ein Signal</translation>
    </message>
    <message>
        <source>One episode</source>
        <translation>Eine Episode</translation>
    </message>
    <message>
        <source>Signal shown</source>
        <translation>Angezeigtes Signal</translation>
    </message>
    <message>
        <source>The signal that the chart shows.</source>
        <translation>Das Signal, das im Diagramm zu sehen ist.</translation>
    </message>
    <message>
        <source>New Draw</source>
        <translation>Neu ziehen</translation>
    </message>
    <message>
        <source>Shows another scenario, with random numbers of its own.</source>
        <translation>Zeigt ein anderes Szenario mit eigenen Zufallszahlen.</translation>
    </message>
    <message>
        <source>A test wave goes through the same noise as in a run. It spans the sensor&apos;s readings over the start region, or most of the action&apos;s range.</source>
        <translation>Ein Testsignal durchläuft dasselbe Rauschen wie in einem Lauf. Es überstreicht die Messwerte des Sensors im Startgebiet oder den größten Teil des Stellbereichs.</translation>
    </message>
    <message>
        <source>The difference alone</source>
        <translation>Nur die Differenz</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The noise is shown here once the project loads.</source>
        <translation>Das Rauschen erscheint hier, sobald sich das Projekt laden lässt.</translation>
    </message>
    <message>
        <source>Add a disturbance to see it here.</source>
        <translation>Fügen Sie eine Störgröße hinzu, um sie hier zu sehen.</translation>
    </message>
    <message>
        <source>With noise and faults</source>
        <translation>Mit Rauschen und Ausfällen</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Wahrer Wert</translation>
    </message>
    <message>
        <source>Nothing acts on this signal in this scenario.</source>
        <translation>In diesem Szenario wirkt nichts auf dieses Signal.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>smces::ui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>smces::ui::PhasePortrait</name>
    <message>
        <source>Phase portrait</source>
        <translation>Phasenporträt</translation>
    </message>
    <message>
        <source>State on the horizontal axis</source>
        <translation>Zustand auf der waagerechten Achse</translation>
    </message>
    <message>
        <source>State on the vertical axis</source>
        <translation>Zustand auf der senkrechten Achse</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajektorie</translation>
    </message>
    <message>
        <source>Violation</source>
        <translation>Verletzung</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
</context>
<context>
    <name>smces::ui::PlantPreview</name>
    <message>
        <source>Verify It</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Try for a certificate, in a new run</source>
        <translation>In einem neuen Lauf ein Zertifikat anstreben</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Simulates another scenario: a start from the region, with its own parameters and noise.</source>
        <translation>Simuliert ein anderes Szenario: einen Startzustand aus dem Gebiet, mit eigenen Parametern und eigenem Rauschen.</translation>
    </message>
    <message>
        <source>The policy that lies beside the project file. Without it, the plant is shown before training.</source>
        <translation>Das Regelgesetz, das neben der Projektdatei liegt. Ohne es wird die Regelstrecke vor dem Training gezeigt.</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>The plant is simulated here once the project loads.</source>
        <translation>Die Regelstrecke wird hier simuliert, sobald sich das Projekt laden lässt.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation läuft…</translation>
    </message>
    <message>
        <source>As that is the first step, check the Start region and its centre.</source>
        <translation>Da das der erste Schritt ist, prüfen Sie das Startgebiet und seine Mitte.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>This is one episode of the ONNX policy, and no certificate.</source>
        <translation>Dies ist eine Episode des ONNX-Regelgesetzes und kein Zertifikat.</translation>
    </message>
    <message>
        <source>The baseline alone is in control.</source>
        <translation>Der Basisregler regelt allein.</translation>
    </message>
    <message>
        <source>No controller: the actions stay at their trim.</source>
        <translation>Kein Regler: Die Stellgrößen bleiben auf ihrem Trimmwert.</translation>
    </message>
</context>
<context>
    <name>smces::ui::PolicyPane</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Picture of the network&apos;s layers</source>
        <translation>Bild der Schichten des Netzes</translation>
    </message>
    <message>
        <source>Size of the network</source>
        <translation>Größe des Netzes</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>They are counted once the project loads.</source>
        <translation>Sie werden gezählt, sobald sich das Projekt laden lässt.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1 bytes of weights and input offsets, in float32</source>
        <translation>%1 Byte für Gewichte und Eingangsoffsets, in float32</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
</context>
<context>
    <name>smces::ui::PolicyTab</name>
    <message>
        <source>Verify a policy that you already have</source>
        <translation>Ein vorhandenes Regelgesetz verifizieren</translation>
    </message>
    <message>
        <source>An &amp;ONNX file, or another run:</source>
        <translation>Eine &amp;ONNX-Datei oder ein anderer Lauf:</translation>
    </message>
    <message>
        <source>The &amp;policy of the open run</source>
        <translation>Das &amp;Regelgesetz des geöffneten Laufs</translation>
    </message>
    <message>
        <source>The project&apos;s &amp;baseline alone, without a network</source>
        <translation>&amp;Nur der Basisregler des Projekts, ohne Netz</translation>
    </message>
    <message>
        <source>Verif&amp;y</source>
        <translation>&amp;Verifizieren</translation>
    </message>
    <message>
        <source>Try for a certificate, in a new run</source>
        <translation>In einem neuen Lauf ein Zertifikat anstreben</translation>
    </message>
    <message>
        <source>Repa&amp;ir</source>
        <translation>Repar&amp;ieren</translation>
    </message>
    <message>
        <source>Search on from this network, in a new run</source>
        <translation>In einem neuen Lauf von diesem Netz aus weitersuchen</translation>
    </message>
    <message>
        <source>&amp;Watch It Fail</source>
        <translation>Fehlschla&amp;g ansehen</translation>
    </message>
    <message>
        <source>Replay the scenarios in which it failed</source>
        <translation>Die Szenarien abspielen, in denen es versagt hat</translation>
    </message>
    <message>
        <source>The policy is tried on the project as the Design page shows it. The outcome is a new run, with its own certificate or counterexamples.</source>
        <translation>Das Regelgesetz wird an dem Projekt erprobt, das die Seite „Entwurf“ zeigt. Das Ergebnis ist ein neuer Lauf mit eigenem Zertifikat oder Gegenbeispielen.</translation>
    </message>
    <message>
        <source>One attempt, with all of δ and a fixed seed. If it fails, its failure rate is estimated. An ONNX file is certified for ONNX Runtime, and has no form in C.</source>
        <translation>Ein Versuch, mit ganzem δ und festem Seed. Schlägt er fehl, wird die Fehlschlagrate geschätzt. Eine ONNX-Datei wird für ONNX Runtime zertifiziert und hat keine Form in C.</translation>
    </message>
    <message>
        <source>Starts the search from this network, and certifies the result as a controller that can be exported as C.</source>
        <translation>Beginnt die Suche mit diesem Netz und zertifiziert das Ergebnis als Regler, der sich als C exportieren lässt.</translation>
    </message>
    <message>
        <source>A network that maps the project&apos;s observations to its actions</source>
        <translation>Ein Netz, das die Messgrößen des Projekts auf dessen Stellgrößen abbildet</translation>
    </message>
    <message>
        <source>To see whether it still holds after you have changed the project</source>
        <translation>Um zu sehen, ob es nach Ihren Änderungen am Projekt noch besteht</translation>
    </message>
    <message>
        <source>The controller that the project gives as its baseline, such as the LMI&apos;s gain</source>
        <translation>Der Regler, den das Projekt als Basisregler angibt, etwa die Rückführung der LMI</translation>
    </message>
    <message>
        <source>The policy&apos;s file</source>
        <translation>Die Datei des Regelgesetzes</translation>
    </message>
    <message>
        <source>Choose a file, or drop an ONNX file on the window</source>
        <translation>Datei wählen oder eine ONNX-Datei auf das Fenster ziehen</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Choose the policy&apos;s file</source>
        <translation>Die Datei des Regelgesetzes wählen</translation>
    </message>
    <message>
        <source>Choose a Policy</source>
        <translation>Regelgesetz wählen</translation>
    </message>
    <message>
        <source>Policies (*.onnx *.smces)</source>
        <translation>Regelgesetze (*.onnx *.smces)</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>Basisregler</translation>
    </message>
    <message>
        <source>The verification of %1</source>
        <translation>Verifikation: %1</translation>
    </message>
    <message>
        <source>The new policy that the search makes from %1</source>
        <translation>Das neue Regelgesetz, das die Suche aus %1 macht</translation>
    </message>
    <message>
        <source>There is no file %1. Choose the policy again.</source>
        <translation>Die Datei %1 gibt es nicht. Wählen Sie das Regelgesetz erneut.</translation>
    </message>
</context>
<context>
    <name>smces::ui::ProjectCard</name>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Variants of %1</source>
        <translation>Varianten von %1</translation>
    </message>
    <message>
        <source>Projects that extend this one, as with noise or a speed limit.</source>
        <translation>Projekte, die dieses erweitern, etwa um Rauschen oder eine Geschwindigkeitsgrenze.</translation>
    </message>
    <message>
        <source>With a policy</source>
        <translation>Mit Regelgesetz</translation>
    </message>
</context>
<context>
    <name>smces::ui::ProjectDocument</name>
    <message>
        <source>It needs a file of its own. Use Save As.</source>
        <translation>Es braucht eine eigene Datei. Verwenden Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Another program has changed the file. Choose Reload or Keep Mine on the Design page.</source>
        <translation>Ein anderes Programm hat die Datei geändert. Wählen Sie auf der Seite „Entwurf“ entweder „Neu laden“ oder „Meine behalten“.</translation>
    </message>
    <message>
        <source>The bundled examples stay as they are. Choose another folder.</source>
        <translation>Die mitgelieferten Beispiele bleiben unverändert. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The project is built on that file. Choose another name.</source>
        <translation>Das Projekt baut auf dieser Datei auf. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Could not save the project. %1</source>
        <translation>Das Projekt konnte nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>Could not save the project as %1. %2</source>
        <translation>Das Projekt konnte nicht als %1 gespeichert werden. %2</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>smces::ui::ProjectPane</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 bis %3</translation>
    </message>
    <message>
        <source>%1, from %2 s</source>
        <translation>%1, ab %2 s</translation>
    </message>
    <message>
        <source>%1, until %2 s</source>
        <translation>%1, bis %2 s</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Summary of the project</source>
        <translation>Übersicht des Projekts</translation>
    </message>
    <message>
        <source>The project does not load</source>
        <translation>Das Projekt lässt sich nicht laden</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was tun?</translation>
    </message>
    <message>
        <source>Correct it on the Design page.</source>
        <translation>Korrigieren Sie es auf der Seite „Entwurf“.</translation>
    </message>
    <message>
        <source>This project has no file here. Start asks where to save it.</source>
        <translation>Dieses Projekt hat hier keine Datei. „Starten“ fragt nach dem Speicherort.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Überschrieben</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Sollwerte</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Stellgrößen</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Nebenbedingungen</translation>
    </message>
    <message>
        <source>Start region</source>
        <translation>Startgebiet</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>%1 steps at %2 Hz</source>
        <translation>%1 Schritte bei %2 Hz</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>%1, with %2 weights</source>
        <translation>%1, mit %2 Gewichten</translation>
    </message>
    <message>
        <source>Certificate sought</source>
        <translation>Zertifikatsziel</translation>
    </message>
    <message>
        <source>ε = %1 and δ = %2: %3 scenarios in the first attempt</source>
        <translation>ε = %1 und δ = %2: %3 Szenarien im ersten Versuch</translation>
    </message>
    <message>
        <source>Return floor</source>
        <translation>Mindestertrag</translation>
    </message>
</context>
<context>
    <name>smces::ui::RegionPane</name>
    <message>
        <source>Starts</source>
        <translation>Startzustände</translation>
    </message>
    <message>
        <source>Compute from LMI</source>
        <translation>Aus LMI berechnen</translation>
    </message>
    <message>
        <source>Type P</source>
        <translation>P eingeben</translation>
    </message>
    <message>
        <source>Use Half-widths</source>
        <translation>Halbbreiten</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>The region is drawn as its shadow on these two states.</source>
        <translation>Das Gebiet wird als Projektion auf diese beiden Zustände gezeichnet.</translation>
    </message>
    <message>
        <source>Drag a handle to change a half-width, or the middle one to move the centre. A limit is how far a state can go alone, either way.</source>
        <translation>Ziehen Sie einen Griff, um eine Halbbreite zu ändern, oder den mittleren, um die Mitte zu verschieben. Eine Grenze gibt an, wie weit ein Zustand allein in jede Richtung gehen kann.</translation>
    </message>
    <message>
        <source>Linearises the plant at the centre, and takes the largest ellipsoid that a linear gain keeps within the limits. It follows later changes of the plant.</source>
        <translation>Linearisiert die Regelstrecke in der Mitte und nimmt das größte Ellipsoid, das eine lineare Rückführung innerhalb der Grenzen hält. Es folgt späteren Änderungen der Strecke.</translation>
    </message>
    <message>
        <source>Writes the present region as the matrix P of s′Ps ≤ 1, for you to change.</source>
        <translation>Schreibt das jetzige Gebiet als Matrix P von s′Ps ≤ 1, die Sie dann ändern können.</translation>
    </message>
    <message>
        <source>Replaces the region by the upright ellipsoid with the same half-widths.</source>
        <translation>Ersetzt das Gebiet durch das achsenparallele Ellipsoid mit denselben Halbbreiten.</translation>
    </message>
    <message>
        <source>Working out the region…</source>
        <translation>Gebiet wird berechnet…</translation>
    </message>
    <message>
        <source>The region is drawn once the project&apos;s errors are mended.</source>
        <translation>Das Gebiet wird gezeichnet, sobald die Fehler des Projekts behoben sind.</translation>
    </message>
    <message>
        <source>Sampled starts</source>
        <translation>Gezogene Starts</translation>
    </message>
    <message>
        <source>Start region</source>
        <translation>Startgebiet</translation>
    </message>
    <message>
        <source>Fully grown</source>
        <translation>Voll gewachsen</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Drag the start region</source>
        <translation>Startgebiet ziehen</translation>
    </message>
</context>
<context>
    <name>smces::ui::ResultsPage</name>
    <message>
        <source>Kinds of result</source>
        <translation>Arten von Ergebnissen</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>What the open run has proved</source>
        <translation>Was der geöffnete Lauf nachgewiesen hat</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Reserven</translation>
    </message>
    <message>
        <source>How much more the certified policy can take</source>
        <translation>Wie viel mehr das zertifizierte Regelgesetz verträgt</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Earlier runs, side by side</source>
        <translation>Frühere Läufe im Vergleich</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Größenstudie</translation>
    </message>
    <message>
        <source>How small the controller can be</source>
        <translation>Wie klein der Regler sein kann</translation>
    </message>
    <message>
        <source>Outside policy</source>
        <translation>Externes Regelgesetz</translation>
    </message>
    <message>
        <source>Verify or repair an ONNX policy, or the baseline</source>
        <translation>Ein ONNX-Regelgesetz oder den Basisregler verifizieren oder reparieren</translation>
    </message>
</context>
<context>
    <name>smces::ui::RunBar</name>
    <message>
        <source>Searching</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Verifikation</translation>
    </message>
    <message>
        <source>Estimating</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>Wird beendet…</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Fortschritt des Laufs</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>The engine searches for a policy, and verifies each promising one on fresh scenarios. “Elsewhere” means that another program is writing the run.</source>
        <translation>Der Rechenkern sucht ein Regelgesetz und verifiziert jedes aussichtsreiche an neuen Szenarien. „Extern“ heißt, dass ein anderes Programm den Lauf schreibt.</translation>
    </message>
    <message>
        <source>An attempt must pass every one of its scenarios. One that fails leaves an earlier certificate in force.</source>
        <translation>Ein Versuch muss jedes seiner Szenarien bestehen. Schlägt er fehl, bleibt ein früheres Zertifikat gültig.</translation>
    </message>
    <message>
        <source>Steps/s</source>
        <translation>Schritte/s</translation>
    </message>
    <message>
        <source>Simulated control steps a second, of search and verification together: of the last seconds, or of the whole run once it has stopped.</source>
        <translation>Simulierte Regelschritte pro Sekunde, für Suche und Verifikation zusammen: in den letzten Sekunden oder, sobald er steht, im ganzen Lauf.</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Nobody knows how long a search takes: it ends when it stops improving. The Run page sets a time limit.</source>
        <translation>Wie lange eine Suche dauert, ist nicht absehbar: Sie endet, wenn sie sich nicht mehr verbessert. Auf der Seite „Lauf“ lässt sich ein Zeitlimit setzen.</translation>
    </message>
    <message>
        <source>Verification progress</source>
        <translation>Fortschritt der Verifikation</translation>
    </message>
    <message>
        <source>Verification: no attempt yet</source>
        <translation>Verifikation: noch kein Versuch</translation>
    </message>
    <message>
        <source>Certified in attempt %1: all %2 scenarios passed</source>
        <translation>Zertifiziert in Versuch %1, an %2 Szenarien</translation>
    </message>
    <message>
        <source>Stale certificate from attempt %1, of %2 scenarios</source>
        <translation>Veraltetes Zertifikat: Versuch %1, %2 Szenarien</translation>
    </message>
    <message>
        <source>The run&apos;s certificate does not hold</source>
        <translation>Das Zertifikat des Laufs ist ungültig</translation>
    </message>
    <message>
        <source>Failure rate: %1 of %2 scenarios have failed</source>
        <translation>Fehlschlagrate: %1 von %2 Szenarien</translation>
    </message>
    <message>
        <source>Attempt %1 failed after %2 of %3 scenarios</source>
        <translation>Versuch %1: Fehlschlag nach %2 von %3</translation>
    </message>
    <message>
        <source>Attempt %1: %2 of %3 scenarios passed</source>
        <translation>Versuch %1: %2 von %3 bestanden</translation>
    </message>
    <message>
        <source>%L1 million</source>
        <translation>%L1 Mio.</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Höchstens %1</translation>
    </message>
    <message>
        <source>%1 for this attempt</source>
        <translation>%1 für diesen Versuch</translation>
    </message>
    <message>
        <source>%1 for the estimate</source>
        <translation>%1 für die Schätzung</translation>
    </message>
    <message>
        <source>Until it stops improving</source>
        <translation>Bis zur Konvergenz</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Noch unbekannt</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>Wird pausiert…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message>
        <source>%1 (elsewhere)</source>
        <translation>%1 (extern)</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Time limit reached</source>
        <translation>Zeitlimit erreicht</translation>
    </message>
    <message>
        <source>Step limit reached</source>
        <translation>Schrittlimit erreicht</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgebrochen</translation>
    </message>
</context>
<context>
    <name>smces::ui::RunController</name>
    <message>
        <source>The project has been edited since</source>
        <translation>Das Projekt wurde seither bearbeitet</translation>
    </message>
</context>
<context>
    <name>smces::ui::SaveGuard</name>
    <message>
        <source>Save Project As</source>
        <translation>Projekt speichern unter</translation>
    </message>
    <message>
        <source>Projects (*.toml)</source>
        <translation>Projekte (*.toml)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>The project has changes that are not saved.</source>
        <translation>Das Projekt hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Do you want to save them first?</source>
        <translation>Möchten Sie sie zuerst speichern?</translation>
    </message>
</context>
<context>
    <name>smces::ui::SceneView</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Drag, or press the arrow keys, to orbit. With Shift or the right button, they pan.
The wheel, + and − zoom. F follows the plant. A double click or Home resets the view.</source>
        <translation>Ziehen oder die Pfeiltasten drehen die Ansicht. Mit Umschalt oder der rechten Maustaste verschieben sie.
Mausrad, + und − zoomen. F folgt der Regelstrecke. Ein Doppelklick oder Pos1 setzt die Ansicht zurück.</translation>
    </message>
    <message>
        <source>Starting the 3D view…</source>
        <translation>Die 3D-Ansicht startet…</translation>
    </message>
    <message>
        <source>Violated: %1</source>
        <translation>Verletzt: %1</translation>
    </message>
</context>
<context>
    <name>smces::ui::SectionList</name>
    <message>
        <source>Sections of the project</source>
        <translation>Abschnitte des Projekts</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>What the project is called, and which files it builds on.</source>
        <translation>Wie das Projekt heißt und auf welchen Dateien es aufbaut.</translation>
    </message>
    <message>
        <source>File text</source>
        <translation>Dateitext</translation>
    </message>
    <message>
        <source>The project file itself. The forms and this text are two views of one document.</source>
        <translation>Die Projektdatei selbst. Die Formulare und dieser Text sind zwei Ansichten desselben Dokuments.</translation>
    </message>
    <message>
        <source>%1, with errors</source>
        <translation>%1, mit Fehlern</translation>
    </message>
</context>
<context>
    <name>smces::ui::SettingsPane</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>The seed of the next run. One seed gives one result.
The best of m runs with different seeds holds with confidence 1 − mδ.</source>
        <translation>Der Seed des nächsten Laufs. Derselbe Seed liefert dasselbe Ergebnis.
Der beste von m Läufen mit verschiedenen Seeds gilt mit der Konfidenz 1 − mδ.</translation>
    </message>
    <message>
        <source>Stop after this long, keeping the best so far.
Without a limit, the search ends when it stops improving.</source>
        <translation>Nach dieser Zeit stoppen und das bisher Beste behalten.
Ohne Limit endet die Suche, wenn sie sich nicht mehr verbessert.</translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation>S&amp;eed:</translation>
    </message>
    <message>
        <source>Time &amp;limit:</source>
        <translation>Ze&amp;itlimit:</translation>
    </message>
    <message>
        <source>Every run is saved as it goes.</source>
        <translation>Jeder Lauf wird fortlaufend gespeichert.</translation>
    </message>
    <message>
        <source>Generation %1, after %2
%3</source>
        <translation>Generation %1, nach %2
%3</translation>
    </message>
</context>
<context>
    <name>smces::ui::SignalPlots</name>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Chooses what is plotted: constraints with their limits, states, actions and more.</source>
        <translation>Wählt, was gezeichnet wird: Nebenbedingungen mit ihren Grenzen, Zustände, Stellgrößen und mehr.</translation>
    </message>
    <message>
        <source>Drag in a plot to move in time.</source>
        <translation>Ziehen im Diagramm ändert die Zeit.</translation>
    </message>
    <message>
        <source>Signal plots</source>
        <translation>Signalverläufe</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Nebenbedingungen</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Stellgrößen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Sollwerte</translation>
    </message>
    <message>
        <source>Disturbances</source>
        <translation>Störgrößen</translation>
    </message>
    <message>
        <source>Observations, with their noise</source>
        <translation>Messgrößen, mit Rauschen</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
</context>
<context>
    <name>smces::ui::StagePane</name>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>%1: return ≥ %2, growth %3</source>
        <translation>%1: Ertrag ≥ %2, Wachstum %3</translation>
    </message>
    <message>
        <source>%1: return ≥ %2</source>
        <translation>%1: Ertrag ≥ %2</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>An outside ONNX policy has no form in C, and so cannot be flashed.</source>
        <translation>Ein externes ONNX-Regelgesetz hat keine Form in C und lässt sich daher nicht flashen.</translation>
    </message>
    <message>
        <source>Certified stage</source>
        <translation>Zertifizierte Stufe</translation>
    </message>
    <message>
        <source>A run certifies early and goes on improving. Each stage is a controller with its own certificate.</source>
        <translation>Ein Lauf zertifiziert früh und verbessert dann weiter. Jede Stufe ist ein Regler mit eigenem Zertifikat.</translation>
    </message>
</context>
<context>
    <name>smces::ui::StartEditor</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Goes back to the scenario&apos;s own start.</source>
        <translation>Kehrt zum ursprünglichen Startzustand des Szenarios zurück.</translation>
    </message>
    <message>
        <source>The start of the episode</source>
        <translation>Der Startzustand der Episode</translation>
    </message>
    <message>
        <source>Change a value to replay from there. The scenario&apos;s parameters and noise stay as they are.</source>
        <translation>Ändern Sie einen Wert, um von dort aus abzuspielen. Parameter und Rauschen des Szenarios bleiben gleich.</translation>
    </message>
    <message>
        <source>State or parameter</source>
        <translation>Zustand oder Parameter</translation>
    </message>
    <message>
        <source>Value (edit it to replay)</source>
        <translation>Wert (änderbar)</translation>
    </message>
    <message>
        <source>The scenario drew this value, and keeps it.</source>
        <translation>Das Szenario hat diesen Wert gezogen und behält ihn.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type one such as %2.</source>
        <translation>„%1“ ist keine Zahl. Geben Sie eine ein, etwa %2.</translation>
    </message>
</context>
<context>
    <name>smces::ui::StartPage</name>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>From equations</source>
        <translation>Aus Gleichungen</translation>
    </message>
    <message>
        <source>Type your plant&apos;s differential equations over a small example.</source>
        <translation>Ein kleines Beispiel mit den Differentialgleichungen Ihrer Strecke überschreiben.</translation>
    </message>
    <message>
        <source>From an MJCF model…</source>
        <translation>Aus MJCF-Modell…</translation>
    </message>
    <message>
        <source>A MuJoCo model. Its actuators become the actions.</source>
        <translation>Ein MuJoCo-Modell. Seine Aktoren werden zu Stellgrößen.</translation>
    </message>
    <message>
        <source>Choose an MJCF Model</source>
        <translation>MJCF-Modell wählen</translation>
    </message>
    <message>
        <source>MuJoCo models (*.xml *.mjcf)</source>
        <translation>MuJoCo-Modelle (*.xml *.mjcf)</translation>
    </message>
    <message>
        <source>From a URDF robot…</source>
        <translation>Aus URDF-Roboter…</translation>
    </message>
    <message>
        <source>Each joint gets a motor, within its effort limit.</source>
        <translation>Jedes Gelenk erhält einen Motor, im Rahmen seiner Kraftgrenze.</translation>
    </message>
    <message>
        <source>Choose a URDF Robot</source>
        <translation>URDF-Roboter wählen</translation>
    </message>
    <message>
        <source>URDF robots (*.urdf *.xml)</source>
        <translation>URDF-Roboter (*.urdf *.xml)</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>The projects and runs that you open will be listed here.</source>
        <translation>Hier erscheinen die Projekte und Läufe, die Sie öffnen.</translation>
    </message>
    <message>
        <source>%1  (in %2)</source>
        <translation>%1  (in %2)</translation>
    </message>
    <message>
        <source>A run is going on. Stop it to open or create another project.</source>
        <translation>Ein Lauf ist aktiv. Stoppen Sie ihn, um ein anderes Projekt zu öffnen oder anzulegen.</translation>
    </message>
    <message>
        <source>Could not start a project from this model: %1</source>
        <translation>Aus diesem Modell ließ sich kein Projekt anlegen: %1</translation>
    </message>
</context>
<context>
    <name>smces::ui::SweepForm</name>
    <message>
        <source>Sweep</source>
        <translation>Größenstudie</translation>
    </message>
    <message>
        <source>Network &amp;alone</source>
        <translation>&amp;Nur Netz</translation>
    </message>
    <message>
        <source>Network on a &amp;baseline</source>
        <translation>Netz &amp;mit Basisregler</translation>
    </message>
    <message>
        <source>For each candidate. Without one, each ends when it stops improving.</source>
        <translation>Je Kandidat. Ohne Limit endet jeder, wenn er sich nicht mehr verbessert.</translation>
    </message>
    <message>
        <source>&amp;Start Sweep</source>
        <translation>&amp;Studie starten</translation>
    </message>
    <message>
        <source>Save the project, and make a run of each candidate in turn</source>
        <translation>Das Projekt speichern und nacheinander für jeden Kandidaten einen Lauf ausführen</translation>
    </message>
    <message>
        <source>The hidden layers of each candidate: 8x8 is two layers of 8, and linear has none</source>
        <translation>Die verdeckten Schichten jedes Kandidaten: 8x8 sind zwei Schichten zu 8, und linear hat keine</translation>
    </message>
    <message>
        <source>The project&apos;s</source>
        <translation>Wie im Projekt</translation>
    </message>
    <message>
        <source>Control rates, with spaces between them. The steps stay, so the horizon in seconds differs.</source>
        <translation>Abtastraten, durch Leerzeichen getrennt. Die Schrittzahl bleibt, der Horizont in Sekunden ändert sich also.</translation>
    </message>
    <message>
        <source>The network gives the whole action. With neither box ticked, the project decides.</source>
        <translation>Das Netz liefert die ganze Stellgröße. Ist keines der Kästchen angehakt, entscheidet das Projekt.</translation>
    </message>
    <message>
        <source>The network corrects the project&apos;s baseline, or else the LMI&apos;s gain</source>
        <translation>Das Netz korrigiert den Basisregler des Projekts, sonst die Rückführung der LMI</translation>
    </message>
    <message>
        <source>Si&amp;zes:</source>
        <translation>&amp;Größen:</translation>
    </message>
    <message>
        <source>Ra&amp;tes (Hz):</source>
        <translation>&amp;Raten (Hz):</translation>
    </message>
    <message>
        <source>Time &amp;limit for each:</source>
        <translation>&amp;Zeitlimit je Lauf:</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Show the folder of an earlier sweep</source>
        <translation>Den Ordner einer früheren Größenstudie anzeigen</translation>
    </message>
    <message>
        <source>Open a Sweep</source>
        <translation>Größenstudie öffnen</translation>
    </message>
    <message>
        <source>How small can the controller be? A sweep certifies several sizes under one δ.</source>
        <translation>Wie klein kann der Regler sein? Eine Größenstudie zertifiziert mehrere Größen unter einem δ.</translation>
    </message>
    <message>
        <source>“%1” could be one rate or several. Put spaces between rates, and a point before decimals.</source>
        <translation>„%1“ kann eine Rate sein oder mehrere. Trennen Sie Raten durch Leerzeichen, und setzen Sie vor Nachkommastellen einen Punkt.</translation>
    </message>
    <message>
        <source>The sweep has finished.</source>
        <translation>Die Größenstudie ist beendet.</translation>
    </message>
    <message>
        <source>Candidates that were stopped early or not begun: %1. Start Sweep goes on with them.</source>
        <translation>Vorzeitig gestoppte oder nicht begonnene Kandidaten: %1. „Studie starten“ setzt sie fort.</translation>
    </message>
</context>
<context>
    <name>smces::ui::SweepTab</name>
    <message>
        <source>Size against quality</source>
        <translation>Größe und Güte</translation>
    </message>
    <message>
        <source>The sweep&apos;s candidates</source>
        <translation>Die Kandidaten der Größenstudie</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Regelgesetz</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Return bound</source>
        <translation>Ertragsschranke</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Region growth</source>
        <translation>Gebietswachstum</translation>
    </message>
    <message>
        <source>The measure of quality</source>
        <translation>Das Gütemaß</translation>
    </message>
    <message>
        <source>The score is half the bound and half the growth, each scaled from 0 to 1 among the certified at one rate</source>
        <translation>Die Bewertung besteht je zur Hälfte aus Schranke und Wachstum, jeweils von 0 bis 1 skaliert unter den zertifizierten Kandidaten einer Abtastrate</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>On a baseline, %1 Hz</source>
        <translation>Mit Basisregler, %1 Hz</translation>
    </message>
    <message>
        <source>Alone, %1 Hz</source>
        <translation>Nur Netz, %1 Hz</translation>
    </message>
    <message>
        <source>The smallest policy with a certificate is %1, of %2 bytes, but its project has changed since.</source>
        <translation>Das kleinste Regelgesetz mit Zertifikat ist %1, mit %2 Byte, aber sein Projekt wurde seither geändert.</translation>
    </message>
    <message>
        <source>The smallest certified policy is %1, of %2 bytes.</source>
        <translation>Das kleinste zertifizierte Regelgesetz ist %1, mit %2 Byte.</translation>
    </message>
    <message>
        <source>These certificates hold together with at least %1 confidence. Double-click a run to open it.</source>
        <translation>Diese Zertifikate gelten zugleich, mit einer Konfidenz von mindestens %1. Ein Doppelklick öffnet einen Lauf.</translation>
    </message>
    <message>
        <source>Start a sweep, or open the folder of one.</source>
        <translation>Starten Sie eine Größenstudie oder öffnen Sie den Ordner einer früheren.</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>Läufe werden gelesen…</translation>
    </message>
    <message>
        <source>There are no runs in %1 so far.</source>
        <translation>In %1 gibt es bisher keine Läufe.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Each certified candidate will appear here.</source>
        <translation>Hier erscheint jeder zertifizierte Kandidat.</translation>
    </message>
</context>
<context>
    <name>smces::ui::TargetForm</name>
    <message>
        <source>This firmware has not yet been tried on a real board. Switch off your power stage before you flash.</source>
        <translation>Diese Firmware wurde noch auf keinem echten Board erprobt. Schalten Sie vor dem Flashen Ihre Leistungsstufe ab.</translation>
    </message>
    <message>
        <source>Emulated board</source>
        <translation>Emuliertes Board</translation>
    </message>
    <message>
        <source>nRF54L15-DK</source>
        <translation>nRF54L15-DK</translation>
    </message>
    <message>
        <source>nRF54L15-DK with Zephyr</source>
        <translation>nRF54L15-DK mit Zephyr</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The emulator runs the very same image, and needs no hardware. A real board needs nrfutil or probe-rs.</source>
        <translation>Der Emulator führt genau dasselbe Image aus und braucht keine Hardware. Ein echtes Board braucht nrfutil oder probe-rs.</translation>
    </message>
    <message>
        <source>Your project</source>
        <translation>Ihr Projekt</translation>
    </message>
    <message>
        <source>None: empty hooks, with no sensors or actuators</source>
        <translation>Keines: leere Hooks, ohne Sensoren und Aktoren</translation>
    </message>
    <message>
        <source>The folder of the firmware project whose hooks.c reads your sensors and drives your actuators. An empty folder gets a new project.</source>
        <translation>Der Ordner des Firmware-Projekts, dessen hooks.c Ihre Sensoren liest und Ihre Aktoren ansteuert. Ein leerer Ordner erhält ein neues Projekt.</translation>
    </message>
    <message>
        <source>West workspace</source>
        <translation>West-Workspace</translation>
    </message>
    <message>
        <source>Needed for Zephyr</source>
        <translation>Für Zephyr nötig</translation>
    </message>
    <message>
        <source>The folder of your Zephyr installation, in which west builds the firmware.</source>
        <translation>Der Ordner Ihrer Zephyr-Installation, in dem west die Firmware baut.</translation>
    </message>
    <message>
        <source>Found by itself</source>
        <translation>Wird automatisch gefunden</translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation>Serieller Port</translation>
    </message>
    <message>
        <source>The kit&apos;s second serial port, such as /dev/ttyACM1. This is what --port means in a message.</source>
        <translation>Der zweite serielle Port des Kits, etwa /dev/ttyACM1. Er ist gemeint, wenn eine Meldung --port nennt.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose the folder for “%1”</source>
        <translation>Ordner für „%1“ wählen</translation>
    </message>
</context>
<context>
    <name>smces::ui::TextView</name>
    <message>
        <source>Text of the project file</source>
        <translation>Text der Projektdatei</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>Text bearbeiten</translation>
    </message>
</context>
<context>
    <name>smces::ui::Transport</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Abspielen oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>Go to the violation (V)</source>
        <translation>Zur Verletzung springen (V)</translation>
    </message>
    <message>
        <source>One control step back (,)</source>
        <translation>Einen Regelschritt zurück (,)</translation>
    </message>
    <message>
        <source>One control step forward (.)</source>
        <translation>Einen Regelschritt vor (.)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>The time in the episode. The mark is the first violation.</source>
        <translation>Die Zeit in der Episode. Die Marke ist die erste Verletzung.</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>The speed of playback, against real time.</source>
        <translation>Das Tempo der Wiedergabe, bezogen auf Echtzeit.</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%L1 s, step %L2</source>
        <translation>%L1 s, k=%L2</translation>
    </message>
</context>
<context>
    <name>smces::ui::VerdictNotice</name>
    <message>
        <source>No certificate yet</source>
        <translation>Noch kein Zertifikat</translation>
    </message>
    <message>
        <source>The engine is starting.</source>
        <translation>Der Rechenkern startet.</translation>
    </message>
    <message>
        <source>Press Start to search for a policy and verify it.</source>
        <translation>Drücken Sie „Starten“, um ein Regelgesetz zu suchen und zu verifizieren.</translation>
    </message>
    <message>
        <source>Not certified</source>
        <translation>Nicht zertifiziert</translation>
    </message>
    <message>
        <source>The certificate in this run does not hold: %1.</source>
        <translation>Das Zertifikat in diesem Lauf ist ungültig: %1.</translation>
    </message>
    <message>
        <source>Certified; search goes on</source>
        <translation>Zertifiziert; die Suche läuft weiter</translation>
    </message>
    <message>
        <source>Certified</source>
        <translation>Zertifiziert</translation>
    </message>
    <message>
        <source>Stale certificate</source>
        <translation>Veraltetes Zertifikat</translation>
    </message>
    <message>
        <source>%1. Of the project as the run holds it, it says: %2</source>
        <translation>%1. Über das im Lauf gespeicherte Projekt sagt es: %2</translation>
    </message>
    <message>
        <source>What fails: “%1”, at step %2 (t = %3 s).</source>
        <translation>Verletzt wird „%1“, bei Schritt %2 (t = %3 s).</translation>
    </message>
    <message>
        <source>No policy has passed a whole verification attempt.</source>
        <translation>Kein Regelgesetz hat einen ganzen Verifikationsversuch bestanden.</translation>
    </message>
    <message>
        <source>%1 of %2 fresh scenarios fail: a rate between %3 and %4, with %5 confidence.</source>
        <translation>%1 von %2 neuen Szenarien schlagen fehl: eine Rate zwischen %3 und %4, mit einer Konfidenz von %5.</translation>
    </message>
    <message>
        <source>Resume goes on from here.</source>
        <translation>„Fortsetzen“ macht hier weiter.</translation>
    </message>
</context>
<context>
    <name>smces::ui::Workspace</name>
    <message>
        <source>There is no file %1. It may have been moved or deleted.</source>
        <translation>Die Datei %1 gibt es nicht. Vielleicht wurde sie verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>A run is going. Pause or stop it before you open something else.</source>
        <translation>Ein Lauf ist aktiv. Pausieren oder stoppen Sie ihn, bevor Sie etwas anderes öffnen.</translation>
    </message>
    <message>
        <source>The project does not load: %1</source>
        <translation>Das Projekt lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>Saved the run as %1.</source>
        <translation>Der Lauf wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Could not save the run: %1</source>
        <translation>Der Lauf konnte nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>The run has no certificate.</source>
        <translation>Der Lauf hat kein Zertifikat.</translation>
    </message>
    <message>
        <source>Wrote the project to %1. Your sensors and actuators go into its hooks.c.</source>
        <translation>Das Projekt wurde nach %1 geschrieben. Ihre Sensoren und Aktoren kommen in dessen hooks.c.</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>%1 nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>Could not export: %1</source>
        <translation>Der Export ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Wrote the report to %1.</source>
        <translation>Der Bericht wurde nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>Could not write the report: %1</source>
        <translation>Der Bericht konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Its certificate is stale.</source>
        <translation>Das Zertifikat ist veraltet.</translation>
    </message>
</context>
</TS>
