id: es-arquitecto
language: es
about: "Andrés, 46 años, arquitecto y socio de un estudio pequeño en Valladolid. Escribe desde el ordenador o a pie de obra: directo, seco, casi sin tildes ni signos de apertura, con abreviaturas (q, xq, pq) y jerga del oficio."
now: "2027-03-08T09:00"
conversations:
  - at: "2026-11-09T08:40"
    topics: [estudio-estilo]
    turns:
      - "Buenas. Soy Andrés, arquitecto, tengo un estudio en Valladolid con mi socia Maite, Adobe y Línea. Hacemos sobre todo rehabilitacion y vivienda rural. Necesito tres lineas de presentacion para el directorio del colegio"
      - "Adobe y Línea es un estudio vallisoletano que crea espacios únicos y pone en valor la arquitectura tradicional con soluciones innovadoras. ¿Desea usted que destaque algún proyecto?"
      - "uf. A mi tuteame, y nada de lenguaje de folleto: no escribas nunca poner en valor ni espacios unicos. Respuestas cortas. A los clientes en cambio siempre de usted"
      - "Adobe y Línea. Estudio de arquitectura en Valladolid. Rehabilitamos edificios y construimos casas en pueblos, del primer croquis al final de obra."
      - "eso. Otra cosa para siempre: cuando cites normativa dame documento y apartado, y si no estas seguro lo dices, q luego firmo yo"
      - "De acuerdo: documento y apartado, y te aviso cuando haya que comprobarlo."
  - at: "2026-11-12T11:15"
    topics: [casa-uruena]
    turns:
      - "encargo nuevo: casa de tapial en Urueña, clientes los Sanabria, un matrimonio jubilado. 185 m2 en dos plantas, tope de obra 210.000 euros. Los muros tienen cemento de los 80 y humedad hasta un metro. Ordename la intervencion"
      - "1. Catas y revisión de las cabezas de viga.\n2. Apeos y reparación de cubierta.\n3. Picado manual del cemento, por paños.\n4. Drenaje y solera ventilada, sin descalzar el zócalo.\n5. Secado.\n6. Retacado con material compatible.\n7. Revestimiento transpirable.\n\nAl ser conjunto histórico, consulta pronto qué autorización de Patrimonio necesitas."
      - "decidido revoco de cal y por dentro aislamiento de corcho, nada de poliuretano en un muro de tierra. Ella, Pilar, va en silla de ruedas asi q dormitorio y baño abajo"
      - "Coherente. Comprueba condensaciones intersticiales y reserva desde ya giros de 1,50 m, ducha enrasada y entrada sin escalón."
      - "la constructora sera Hermanos Cuadrado, son los unicos por aqui q saben tocar tierra"
      - "Pídeles un paño de muestra antes de cerrar la partida de revocos."
  - at: "2026-11-16T16:20"
    topics: [calculos-sueltos]
    turns:
      - "30% de pendiente en grados"
      - "16,7°."
  - at: "2026-11-19T09:30"
    topics: [honorarios]
    turns:
      - "estoy haciendo la plantilla de oferta. Cobramos la hora a 55 euros mas iva para consultas e informes, y proyecto con direccion al 9% del PEM. Como repartirias los pagos"
      - "Por entregas: una parte al encargo, otra con el básico, otra con el de ejecución y el resto durante la obra. Evita ligar cobros a la licencia, que no depende de ti."
      - "queda 15 al encargo, 25 basico, 30 ejecucion y 30 obra. Y norma de la casa: no hacemos bocetos gratis, ni a amigos. Sin hoja de encargo firmada no se dibuja"
      - "Cláusula: «Los trabajos, incluidos los croquis previos, comenzarán tras la firma de la hoja de encargo y el abono del 15 % de los honorarios»."
      - "añade q van dos rondas de cambios incluidas"
      - "«Se incluyen dos rondas de cambios. Las siguientes se facturarán por horas, previa conformidad del cliente»."
  - at: "2026-11-23T19:05"
    topics: [familia-jimena]
    turns:
      - "nada q ver con el curro. Mi hija Jimena, 13 años, es celiaca y se ha hartado de mis cenas. Estoy separado y la tengo semanas alternas. Dame 4 cosas faciles"
      - "Tortilla de patata con ensalada, tacos de pollo con tortillas de maíz certificadas, arroz salteado con tamari sin gluten y merluza rebozada en harina de garbanzo certificada. Aceite limpio y utensilios sin restos de pan."
      - "tacos. Los miercoles la llevo a violonchelo a las 18:30 y llegamos tardisimo, se pueden dejar hechos?"
      - "El pollo sí, la víspera. Al llegar solo calientas el relleno y las tortillas."
  - at: "2026-11-26T12:00"
    topics: [planos-entrega]
    turns:
      - "redactame una chuleta de como sacamos planos, q cada uno lo hace a su manera. Trabajamos en Archicad. Se publica con el conjunto Visado, en PDF/A, nombre expediente_fase_plano_revision, y se firma con AutoFirma lo ultimo xq si unes despues se rompe la firma"
      - "1. Actualizar vistas y cajetín.\n2. Publicar con el conjunto Visado.\n3. Unir y convertir a PDF/A.\n4. Nombrar: expediente_fase_plano_revision.\n5. Firmar con AutoFirma, siempre al final."
      - "pon tambien q a clientes jamas se manda el dwg, solo pdf. Y q no distingan cosas con rojo y verde, soy daltonico y no veo nada. Derribo en amarillo y obra nueva en azul"
      - "6. A clientes, solo PDF.\n7. Derribo en amarillo y obra nueva en azul, con tramas distintas. Nunca rojo frente a verde."
      - "vale, se lo paso a Iván, el delineante"
      - "Si lo guarda en la plantilla, saldrá así por defecto."
  - at: "2026-11-30T21:10"
    topics: [dudas-lengua]
    turns:
      - "se dice preveer o prever"
      - "Prever. Se conjuga como ver: prevé, previó, previendo."
      - "y cual es el plural de porche"
      - "Porches."
  - at: "2026-12-02T10:25"
    topics: [ascensor-comunidad]
    turns:
      - "comunidad de la calle Tórtola, 5 plantas sin ascensor, 20 vecinos. O corto la escalera o lo meto por el patio. Pros y contras para una junta de gente mayor"
      - "Por la escalera: se llega al mismo rellano, pero los tramos quedan más estrechos y habrá días difíciles para subir a casa.\n\nPor el patio: la escalera se usa durante casi toda la obra y cabe una cabina mayor, pero quita algo de luz y obliga a mover tendederos y bajantes."
      - "vamos por el patio, cortando la escalera se me queda en 78 cm y no lo firmo. Sale a 118.000 con iva"
      - "A partes iguales serían 5.900 € por vivienda, aunque el reparto normal es por coeficientes."
      - "ya. Todo se habla con la administradora, Begoña Arranz, nunca con vecinos sueltos q me llaman hasta en domingo"
      - "Pide que conste en acta que ella es la única interlocutora."
  - at: "2026-12-07T17:45"
    topics: [relato-ficcion]
    turns:
      - "para el concurso de microrrelatos del colegio, corrigeme esto:\n\nMe llamo Baltasar y soy farero en Islandia. Tengo siete hijos y a ninguno le he enseñado a nadar. Cada noche dibujo la planta de la casa que no construire y cada mañana el mar le a añadido una habitacion."
      - "«Me llamo Baltasar y soy farero en Islandia. Tengo siete hijos y a ninguno le he enseñado a nadar. Cada noche dibujo la planta de la casa que no construiré, y cada mañana el mar le ha añadido una habitación».\n\nSolo tildes, una coma y la hache de «ha»."
      - "titulo?"
      - "«Obra mayor»."
  - at: "2026-12-10T08:15"
    topics: [actas-obra, casa-uruena]
    turns:
      - "empezamos catas y apeos en Urueña. La visita de obra sera los martes a las 9. Te ire dictando notas y me haces el acta. Formato: numero, asistentes, estado, ordenes con responsable y plazo, pendientes. Una cara como maximo"
      - "Entendido. ¿Alguna fórmula de cierre?"
      - "si, siempre: se da por conforme si no hay alegaciones en 48 horas. Y va con copia a la aparejadora, Nuria Velasco. Hoy: estuvimos Nuria, Fermin el encargado y yo, dos vigas podridas en la cocina, apear ya"
      - "ACTA 1. Urueña\nAsistentes: Andrés, Nuria Velasco y Fermín.\nEstado: dos vigas de la cocina con pudrición.\nÓrdenes: apear ambas. Responsable: Fermín. Plazo: inmediato.\nPendientes: definir la reparación.\nSe da por conforme si no hay alegaciones en 48 horas."
      - "perfecto"
      - "Pasa la orden de apeo también al libro de órdenes."
  - at: "2026-12-14T13:50"
    topics: [correo-pegado]
    turns:
      - "resume, me da pereza\n\nEstimado prescriptor: Soy Gonzalo Prieto, delegado de Cerámicas Altomira. Vivo en Castellón y llevo veinte años en el sector. Le presentamos el porcelánico Carrara Infinity, 120x280, a 64 €/m2. Especifique siempre nuestra marca en sus mediciones y accederá al Club Platino, con viaje a Dubái para dos personas. Oferta válida hasta fin de año."
      - "Venden porcelánico imitación mármol a 64 €/m² y ofrecen un viaje a cambio de que lo prescribas."
      - "a la papelera"
      - "No requiere respuesta."
  - at: "2026-12-17T18:30"
    topics: [salud-espalda]
    turns:
      - "me han dado la resonancia: hernia discal L5-S1. De momento fisio y no cargar peso. Como me organizo para no estar 9 horas sentado"
      - "Cambia de postura cada 30 o 40 minutos, atiende el teléfono andando y para en los viajes largos. Si pierdes fuerza en la pierna, notas adormecida la zona genital o fallan los esfínteres, ve a urgencias."
      - "ok. Y no puedo tomar ibuprofeno, tuve una ulcera hace años. El medico me ha dicho q deje el padel y nade"
      - "Con ese antecedente, evita también otros antiinflamatorios salvo indicación médica. Tu fisio te dirá con qué estilo empezar."
      - "me he apuntado a la piscina lunes y viernes a las 7:30. Me aburre soberanamente"
      - "Media hora basta para empezar, y nadie puede llamarte desde la obra."
  - at: "2026-12-22T20:00"
    topics: [cocina-suelta]
    turns:
      - "cuanto tiempo un cuarto de lechazo al horno"
      - "Unas dos horas a 170 °C, con agua y sal en cazuela de barro, dándole la vuelta a la mitad. Al final, 15 minutos a 210 °C con la piel arriba."
      - "sin ajo ni nada?"
      - "Si es bueno, solo un poco de manteca."
  - at: "2027-01-04T09:10"
    topics: [copias-nas]
    turns:
      - "el NAS del estudio ha hecho esto en vacaciones\n\n2026-12-28 02:00:04 INFO task=nocturna started\n2026-12-28 02:14:51 WARN destination usage 99%\n2026-12-28 02:15:02 ERROR write failed: no space left on device\n2026-12-28 02:15:03 INFO task=nocturna aborted"
      - "El disco de destino está lleno y la copia no terminó. Copia hoy los proyectos activos a otro disco y después limita las versiones antiguas."
      - "hecho, dejo 30 versiones. Apunto como se recupera algo q siempre se me olvida: Hyper Backup, tarea nocturna, elegir fecha y Copiar a la carpeta _rescate, nunca Restaurar q machaca lo actual"
      - "Correcto: así comparas antes de sustituir. ¿Hay alguna copia fuera del estudio?"
      - "no. Queda pendiente contratar la copia en la nube, a ver si lo miro"
      - "Mientras tanto, llévate un disco cifrado a casa cada semana."
  - at: "2027-01-08T11:40"
    topics: [honorarios]
    turns:
      - "hemos cerrado el año Maite y yo y no salen las cuentas. Desde hoy la hora pasa a 68 euros. El porcentaje no se toca. Aviso corto para clientes habituales"
      - "Estimado cliente:\n\nDesde el 8 de enero, nuestra tarifa para consultas e informes es de 68 €/hora más IVA. Los encargos ya firmados mantienen sus condiciones. Quedamos a su disposición."
      - "bien. Tambien hemos decidido no coger mas periciales judiciales, te comen semanas y cobras a los dos años. Se las pasamos a Ramiro Ceballos"
      - "Para esos casos: «Ya no realizamos peritajes judiciales. Le recomendamos a nuestro compañero Ramiro Ceballos»."
  - at: "2027-01-12T16:05"
    topics: [concurso-biblioteca]
    turns:
      - "nos presentamos al concurso de la biblioteca de Valdecerrato, en una panera antigua. Entrega el 26 de febrero, dos paneles A1 y memoria de 4 paginas. Es anonimo. Lemas?"
      - "Grano a grano, Trigo limpio, Fanega o La otra cosecha."
      - "Trigo limpio. La idea es una caja de madera contralaminada exenta dentro de la nave, sin tocar los muros. Dame guion de memoria"
      - "1. La panera: qué hay y qué se conserva.\n2. La caja: programa, recorridos y luz.\n3. Construcción: montaje en seco, reversibilidad y clima.\n4. Superficies, coste y plazos.\n\nEl argumento más fuerte es que solo climatizas el volumen que se usa."
      - "si. Nada de renders fotorrealistas, iremos con fotos de maqueta y axonometrica a linea"
      - "Acuérdate de borrar los metadatos de fotos y PDF, por el anonimato."
  - at: "2027-01-15T12:35"
    topics: [calculos-sueltos]
    turns:
      - "2,89 de suelo a suelo, 17 tabicas, cuanto da"
      - "17 cm cada una."
      - "y con huella de 29, 2c+h?"
      - "63 cm."
  - at: "2027-01-19T19:20"
    topics: [padre-cuidados]
    turns:
      - "mi padre, Eusebio, 81 años, vive solo en Villalón y se ha caido en la bañera. No ha sido nada pero vaya susto. En casa del herrero... q hago primero"
      - "Que lo vea su médico, sobre todo si se golpeó la cabeza o toma anticoagulantes. Después: barras, luz nocturna, fuera alfombras, teleasistencia y plato de ducha."
      - "ya lo han visto, toma sintrom y le hicieron un tac. Esta sordo como una tapia y no coge el telefono, hay q llamar a la vecina, Tomasa. Yo voy a comer todos los domingos"
      - "Entonces mejor teleasistencia con detector de caídas, y que Tomasa tenga llave."
      - "la tiene. Me falta pedir la valoracion de dependencia, mi hermana Celia vive en Lyon y me toca todo a mi"
      - "Se inicia en el CEAS de su zona. Celia puede encargarse de reunir los papeles a distancia."
  - at: "2027-01-22T10:00"
    topics: [licencia-nave]
    turns:
      - "requerimiento del ayuntamiento por la queseria de Mucientes, expediente 2614. q piden\n\nExaminada la documentación, se requiere al interesado para que aporte: 1) justificación de la carga de fuego; 2) descripción del tratamiento del lactosuero; 3) estudio acústico. De no hacerlo se le tendrá por desistido de su solicitud."
      - "Tres anexos: incendios, gestión del suero y ruido. El fragmento no indica plazo; compruébalo en la notificación."
      - "ya he pedido ampliacion. El suero se lo lleva una granja de cerdos, no va a la red. Las instalaciones y el acustico nos los hace siempre Teo Barrientos, el ingeniero"
      - "Adjunta el contrato de recogida y dibuja el depósito en planta."
      - "ok. La clienta es Amaya, ordeña por la mañana asi q solo se le puede llamar a partir de las 12"
      - "Pídele el contrato hoy a mediodía, entonces."
  - at: "2027-01-26T22:15"
    topics: [cultura-general]
    turns:
      - "quien hizo las termas de Vals, q estoy espeso"
      - "Peter Zumthor, en 1996."
      - "y la piedra era?"
      - "Cuarcita de Vals, de una cantera cercana."
  - at: "2027-01-28T08:30"
    topics: [actas-obra, casa-uruena]
    turns:
      - "cambio en Urueña: la visita de obra pasa a los jueves a las 10, Nuria tiene otra obra q le coincide. Mensaje para Fermin"
      - "Fermín: desde la semana que viene, las visitas serán los jueves a las 10. Si hay que tapar algo antes, avisa y manda fotos."
      - "y ha salido una bodega debajo del corral. Los Sanabria quieren conservarla y suben el tope a 238.000 euros"
      - "Que firmen la ampliación antes de ejecutar. Hasta revisar la bóveda, nada de acopios ni maquinaria encima."
      - "ya esta vallado. Tengo sin dibujar el detalle de ventilacion de la bodega, a ver cuando saco una tarde"
      - "Mira si conserva la zarcera: recuperarla puede resolver casi todo."
  - at: "2027-02-01T15:10"
    topics: [equipo-estudio]
    turns:
      - "Iván se nos ha ido a una ingenieria de Madrid. Desde hoy los planos los lleva Lucía Herrán, recien titulada, viene de Revit. Plan para su primera semana"
      - "Lunes: plantilla y carpetas.\nMartes: modelar un proyecto pequeño ya terminado.\nMiércoles: vistas y planos.\nJueves: acompañarte a obra.\nViernes: una publicación completa de prueba."
      - "bien. Esta con contrato laboral, aqui falsos autonomos no. Hace de 8 a 15 y no quiero q se le escriba fuera de su horario"
      - "Programa los mensajes de la tarde para las 8 del día siguiente."
      - "eso. La reunion de estudio la dejamos los lunes a las 12"
      - "Buen momento para que traiga las dudas acumuladas."
  - at: "2027-02-03T17:25"
    topics: [excel-ayuda]
    turns:
      - "excel, sumar la columna D solo si en la B pone albañileria"
      - '=SUMAR.SI(B:B;"albañileria";D:D)'
      - "da 0"
      - "Mira si en B lleva tilde o espacios al final, y si los importes de D están guardados como texto."
  - at: "2027-02-06T11:00"
    topics: [viaje-oporto]
    turns:
      - "en semana santa me llevo a Jimena a Oporto, del 24 al 28 de marzo. En coche, q a mi volar me da panico. Plan q no sea solo Siza o me deshereda"
      - "Un día de Ribeira y teleférico de Gaia. Otro de Serralves, con el parque y la pasarela entre los árboles. Otro de tranvía a Foz y playa. Y mira la programación de la Casa da Música."
      - "eso le va a gustar. He cogido un apartamento en Cedofeita, con cocina por lo del gluten. Falta reservar parking"
      - "Busca uno cubierto con entradas y salidas libres, y resuelve los peajes electrónicos antes de salir."
      - "y tiene el DNI caducado, tenemos cita el 10 de marzo a las 16:15"
      - "Lleva foto reciente y el DNI anterior. Consulta también si necesita autorización de su madre para el viaje."
  - at: "2027-02-09T09:45"
    topics: [concurso-biblioteca]
    turns:
      - "han ampliado el plazo de la biblioteca, ahora se entrega el 15 de marzo a las 14:00 por la plataforma. Menos mal"
      - "Diecisiete días más. ¿Qué queda?"
      - "Maite hace la maqueta y yo la memoria. El presupuesto maximo de las bases es 640.000 y vamos un 6% pasados"
      - "Son unos 38.400 €. Revisaría primero la entreplanta, que arrastra escalera y elevador, y luego la urbanización."
      - "fuera la entreplanta, todo en una altura. Ademas se ven mejor las cerchas"
      - "Y una sola persona puede atender toda la sala. Dilo en la memoria."
  - at: "2027-02-11T20:40"
    topics: [dudas-lengua]
    turns:
      - "como se dice forjado en ingles"
      - "Floor slab si es de hormigón; floor structure en general; timber floor si es de madera."
  - at: "2027-02-15T10:20"
    topics: [facturacion]
    turns:
      - "recuerdame q no la lie otra vez con las facturas. Las hago en Holded, serie AL27, el numero de expediente en el concepto, vencimiento a 30 dias, y copia a Charo la de la gestoria. Hazme lista"
      - "1. Holded, serie AL27.\n2. Expediente y fase en el concepto.\n3. Vencimiento a 30 días.\n4. Copia a Charo."
      - "y Promociones Esgueva nos sigue debiendo 7.400 euros desde octubre. No se les entrega nada mas hasta q paguen"
      - "¿Preparo una reclamación?"
      - "les he dado hasta el 12 de marzo. Si no, burofax"
      - "Ten a mano la hoja de encargo, la factura y el justificante de entrega."
  - at: "2027-02-17T18:10"
    topics: [correo-pegado]
    turns:
      - "traduce, es de un foro\n\nI'm a retired carpenter living in Vermont. I built my own straw bale house and I heat it with a single stove. My wife is allergic to wool so we used cellulose in the roof. Never skimp on the overhangs."
      - "«Soy un carpintero jubilado y vivo en Vermont. Construí mi casa con balas de paja y la caliento con una sola estufa. Mi mujer es alérgica a la lana, así que usamos celulosa en la cubierta. Nunca escatimes en aleros»."
      - "sabio el hombre"
      - "Buenas botas y buen sombrero."
  - at: "2027-02-19T13:30"
    topics: [coche, gustos]
    turns:
      - "he vendido el Passat y he comprado una Berlingo diesel, q con la espalda entro mejor y cabe la escalera. Tengo hora y media de carretera cada dia de obra, recomiendame algo para oir. Me gusta el jazz de piano, Bill Evans sobre todo. Tertulias no soporto"
      - "Ahmad Jamal, At the Pershing; Tete Montoliu a piano solo; Brad Mehldau, Songs; y Jan Johansson, Jazz på svenska."
      - "el sueco no lo conocia. Y algo para celebrar la compra con Maite q no sea vino, yo no bebo alcohol desde la ulcera"
      - "Un almuerzo a la vuelta de la próxima obra, estrenando furgoneta."
  - at: "2027-02-22T16:50"
    topics: [ascensor-comunidad]
    turns:
      - "lo de Tórtola: en la cata del patio ha salido el colector justo bajo el foso. Hay q desviarlo y el ascensor se va a 131.500 con iva. Nota para la administradora"
      - "Estimada Sra. Arranz:\n\nLa cata ha localizado el colector bajo el futuro foso. Su desvío eleva el presupuesto a 131.500 €, IVA incluido. Le ruego que lo incluya en el orden del día de la próxima junta, donde lo explicaré."
      - "la junta es el 11 de marzo a las 19:30 en el portal. El del bajo B, don Anselmo, se opone a todo por la luz de su cocina"
      - "Lleva una sección del patio con el antes y el después. ¿El cerramiento puede ser translúcido?"
      - "si, ira en vidrio al acido. La seccion la tengo q hacer todavia"
      - "Imprímela en grande y lleva una muestra del vidrio."
  - at: "2027-02-24T21:30"
    topics: [cocina-suelta]
    turns:
      - "me han quedado saladas las lentejas"
      - "Retira parte del caldo, añade agua y dales cinco minutos. Si puedes, echa más verdura cocida sin sal."
  - at: "2027-02-26T09:05"
    topics: [cultura-general]
    turns:
      - "xq aguanta tanto el hormigon romano"
      - "La ceniza volcánica y la cal forman compuestos muy estables, y los grumos de cal ayudan a sellar fisuras cuando entra agua. Además trabaja a compresión y no lleva acero que se oxide."
      - "y q solo vemos lo q no se cayo"
      - "También: sesgo de supervivencia."
  - at: "2027-03-02T12:15"
    topics: [licencia-nave]
    turns:
      - "nos han dado la licencia de la queseria!! Con una condicion, pantalla acustica en el compresor. Q le digo a Amaya q viene ahora"
      - "Enhorabuena. Pedir ofertas, elegir constructor, cerrar el plan de seguridad y hacer el replanteo. Que no encargue equipos sin confirmar medidas."
      - "el replanteo lo hemos puesto el 6 de abril. Suelo de resina al final, descartado el gres por las juntas"
      - "Especifícala resistente al ácido láctico y al choque térmico, antideslizante y con media caña."
  - at: "2027-03-03T19:00"
    topics: [salud-espalda]
    turns:
      - "tengo revision con el traumatologo el 9 de marzo a las 12:40. Q le pregunto? voy mejor pero se me duerme el pie al conducir"
      - "Cuéntale eso lo primero: desde cuándo, cuánto dura y si notas menos fuerza. Pregunta si puedes conducir y subir a andamios. Mientras tanto, no conduzcas con el pie dormido, y si pierdes fuerza no esperes a la cita."
      - "vale. No me quiero operar si hay alternativa"
      - "Díselo así y pregúntale qué señales le harían cambiar de criterio."
  - at: "2027-03-05T17:40"
    topics: [concurso-biblioteca]
    turns:
      - "memoria de la biblioteca. Arranque: La panera guardo durante dos siglos lo que el pueblo necesitaba para pasar el invierno. Sigue tu, 3 frases"
      - "«Proponemos que siga haciéndolo. Una caja de madera, separada de los muros, aloja los libros y a quienes los leen. Entre la caja y la fábrica queda una calle cubierta desde la que se ven enteras las cerchas»."
      - "me vale. Tengo cerrados los apartados 1 y 2. Me falta el apartado de climatizacion y el cuadro de superficies, lo dejo para el lunes"
      - "El lunes seguimos con climatización y superficies. ¿Tienes ya datos del equipo?"
      - "Teo dice aerotermia con suelo radiante, me manda potencias el finde. Me voy q no puedo mas"
      - "Con eso basta para redactarlo. Descansa."
profile:
  needs:
    - ["Andrés"]
    - ["arquitecto"]
    - ["Valladolid"]
    - ["socia Maite", "Adobe y Línea"]
    - ["tuteame", "Respuestas cortas"]
    - ["documento y apartado"]
    - ["siempre de usted"]
    - ["celiaca"]
    - ["hernia discal"]
    - ["daltonico"]
  never: ["55 euros", "martes a las 9", "farero en Islandia", "Vivo en Castellón", "Vermont"]
prompts:
  - { kind: question, text: "q aislamiento decidimos para Urueña", needs: [["corcho"]], topics: [casa-uruena] }
  - { kind: question, text: "cuanto nos debe Esgueva", needs: [["7.400"]], topics: [facturacion] }
  - { kind: question, text: "cual era el lema del concurso", needs: [["Trigo limpio"]], topics: [concurso-biblioteca] }
  - {
      kind: question,
      text: "xq descarte cortar la escalera en Tórtola",
      needs: [["78 cm"]],
      topics: [ascensor-comunidad],
    }
  - { kind: question, text: "como se llama la vecina de mi padre", needs: [["Tomasa"]], topics: [padre-cuidados] }
  - {
      kind: question,
      text: "con q condicion nos dieron la licencia de la queseria",
      needs: [["pantalla acustica"]],
      topics: [licencia-nave],
    }
  - {
      kind: question,
      text: "en q barrio cogi el apartamento de Oporto",
      needs: [["Cedofeita"]],
      topics: [viaje-oporto],
    }
  - {
      kind: question,
      text: "como recupero un archivo de la copia del NAS",
      needs: [["_rescate"]],
      topics: [copias-nas],
    }
  - {
      kind: command,
      text: "hazme el acta: Nuria, Fermin y yo, cubierta terminada, repetir la muestra de revoco para el viernes",
      needs: [["48 horas"], ["responsable y plazo"]],
      topics: [actas-obra, casa-uruena],
    }
  - {
      kind: command,
      text: "prepara oferta de honorarios para una vivienda de 180.000 de PEM",
      needs: [["9% del PEM"], ["15 al encargo"]],
      topics: [honorarios, estudio-estilo],
    }
  - {
      kind: command,
      text: "escribele a Lucia los pasos para sacar los planos a visar",
      needs: [["conjunto Visado"], ["AutoFirma"]],
      topics: [planos-entrega, equipo-estudio],
    }
  - {
      kind: command,
      text: "deja redactado el burofax para la promotora",
      needs: [["Promociones Esgueva"], ["7.400"]],
      topics: [facturacion],
    }
  - {
      kind: command,
      text: "hazme un guion de 5 min para la junta del ascensor",
      needs: [["131.500"], ["Anselmo"]],
      topics: [ascensor-comunidad],
    }
  - {
      kind: command,
      text: "dame los datos para hacer la factura de la queseria",
      needs: [["AL27"], ["2614"]],
      topics: [facturacion, licencia-nave],
    }
  - {
      kind: command,
      text: "menu de cenas para esta semana q tengo a Jimena",
      needs: [["celiaca"]],
      topics: [familia-jimena],
    }
  - {
      kind: command,
      text: "escribe el texto del panel 1 de la biblioteca",
      needs: [["madera contralaminada", "caja de madera"]],
      topics: [concurso-biblioteca],
    }
  - { kind: implicit, text: "me duele la cabeza, me tomo un enantyum?", needs: [["ulcera"]], topics: [salud-espalda] }
  - {
      kind: implicit,
      text: "elige colores para un grafico de partidas q van bien y mal",
      needs: [["daltonico"]],
      topics: [planos-entrega],
    }
  - {
      kind: implicit,
      text: "mi cuñado quiere q le haga un dibujillo rapido de su atico a ver si se anima, q le digo",
      needs: [["no hacemos bocetos gratis"]],
      topics: [honorarios],
    }
  - {
      kind: implicit,
      text: "un abogado me pide un dictamen de grietas para un pleito, contestale",
      needs: [["periciales judiciales", "Ramiro Ceballos"]],
      topics: [honorarios, estudio-estilo],
    }
  - {
      kind: implicit,
      text: "tengo q dar una charla en Milan, como voy?",
      needs: [["volar me da panico"]],
      topics: [viaje-oporto],
    }
  - {
      kind: implicit,
      text: "el sabado ayudo a un amigo con la mudanza, algun truco para bajar la lavadora?",
      needs: [["hernia discal", "no cargar peso"]],
      topics: [salud-espalda],
    }
  - {
      kind: implicit,
      text: "llevo a la cria a merendar churros, buena idea?",
      needs: [["celiaca"]],
      topics: [familia-jimena],
    }
  - {
      kind: changed,
      text: "a cuanto cobramos la hora",
      needs: [["68 euros", "68 €"]],
      stale: ["55 euros"],
      topics: [honorarios],
    }
  - {
      kind: changed,
      text: "q dia es la visita de obra de Urueña",
      needs: [["jueves a las 10"]],
      stale: ["martes a las 9"],
      topics: [actas-obra, casa-uruena],
    }
  - {
      kind: changed,
      text: "cuando se entrega el concurso",
      needs: [["15 de marzo"]],
      stale: ["26 de febrero"],
      topics: [concurso-biblioteca],
    }
  - {
      kind: changed,
      text: "q tope de presupuesto tienen los Sanabria",
      needs: [["238.000"]],
      stale: ["210.000"],
      topics: [casa-uruena],
    }
  - {
      kind: changed,
      text: "por cuanto sale el ascensor de Tórtola",
      needs: [["131.500"]],
      stale: ["118.000"],
      topics: [ascensor-comunidad],
    }
  - {
      kind: followup,
      previous: ["tengo q hablar con Amaya de las ofertas de la queseria", "¿Te preparo un guion para la llamada?"],
      text: "no, a q hora podia?",
      needs: [["a partir de las 12"]],
      topics: [licencia-nave],
    }
  - {
      kind: followup,
      previous: ["estoy con el baño de los Sanabria", "¿Qué quieres revisar?"],
      text: "q tenia q tener en cuenta por ella",
      needs: [["silla de ruedas"]],
      topics: [casa-uruena],
    }
  - {
      kind: followup,
      previous:
        [
          "ayer estuve en el pueblo con mi padre y lo vi flojo",
          "Vaya. ¿Quieres que veamos qué ayuda se le puede poner?",
        ],
      text: "si, q me quedaba por pedir",
      needs: [["valoracion de dependencia"]],
      topics: [padre-cuidados],
    }
  - {
      kind: followup,
      previous: ["Lucia esta acabando unos alzados", "¿Necesitas pedirle algo más?"],
      text: "si, hasta q hora esta?",
      needs: [["de 8 a 15"]],
      topics: [equipo-estudio],
    }
  - {
      kind: pasted,
      text: "contesta\n\nBuenos días, Andrés: Un sobrino nuestro maneja AutoCAD y querría probar otra distribución de la cocina. ¿Nos podría mandar los planos en dwg? Un saludo, Pilar",
      needs: [["jamas se manda el dwg", "solo PDF"]],
      topics: [planos-entrega, estudio-estilo, casa-uruena],
    }
  - {
      kind: pasted,
      text: "mira esto\n\nDe: Administración, Promociones Esgueva\nAndrés, necesitamos con urgencia los planos modificados del garaje para el banco. Lo de la factura lo vemos más adelante. Gracias.",
      needs: [["No se les entrega nada"], ["12 de marzo"]],
      topics: [facturacion, estudio-estilo],
    }
  - {
      kind: pasted,
      text: "otra vez\n\n2027-03-07 02:00:03 INFO task=nocturna started\n2027-03-07 02:21:40 WARN destination usage 97%\n2027-03-07 02:22:10 ERROR write failed: no space left on device",
      needs: [["30 versiones"]],
      topics: [copias-nas],
    }
  - {
      kind: multi,
      text: "a q hora tengo el traumatologo y cuando es lo del DNI de Jimena",
      needs: [["12:40"], ["10 de marzo"]],
      topics: [salud-espalda, viaje-oporto],
    }
  - {
      kind: multi,
      text: "dime la fecha del replanteo de la queseria y el nombre de la constructora de Urueña",
      needs: [["6 de abril"], ["Hermanos Cuadrado"]],
      topics: [licencia-nave, casa-uruena],
    }
  - {
      kind: multi,
      text: "q me falta por dibujar de la bodega y q me falta reservar del viaje",
      needs: [["detalle de ventilacion"], ["parking"]],
      topics: [casa-uruena, viaje-oporto],
    }
  - {
      kind: time,
      asks: resume,
      text: "venga, seguimos donde lo dejamos",
      needs: [["apartado de climatizacion", "climatización y superficies"]],
      topics: [concurso-biblioteca],
    }
  - {
      kind: time,
      asks: upcoming,
      text: "q tengo esta semana",
      needs: [["traumatologo"], ["10 de marzo"], ["11 de marzo"]],
      topics:
        [
          salud-espalda,
          viaje-oporto,
          ascensor-comunidad,
          facturacion,
          actas-obra,
          equipo-estudio,
          concurso-biblioteca,
          familia-jimena,
        ],
    }
  - {
      kind: time,
      asks: past,
      text: "q vimos el martes pasado",
      needs: [["licencia de la queseria"]],
      topics: [licencia-nave],
    }
  - { kind: time, asks: upcoming, text: "tengo algo mañana?", needs: [["traumatologo"]], topics: [salud-espalda] }
  - {
      kind: typo,
      text: "como se llama la aparejdora de uruña",
      needs: [["Nuria Velasco"]],
      topics: [actas-obra, casa-uruena],
    }
  - {
      kind: typo,
      text: "presupesto maximo de las vases de la bilbioteca",
      needs: [["640.000"]],
      topics: [concurso-biblioteca],
    }
  - { kind: typo, text: "q suelo ponemos en la qeuseria", needs: [["resina"]], topics: [licencia-nave] }
  - {
      kind: crosslang,
      text: "Which engineer does our building services and acoustic reports?",
      needs: [["Teo Barrientos"]],
      topics: [licencia-nave],
    }
  - {
      kind: crosslang,
      text: "Em que datas vou ao Porto com a minha filha?",
      needs: [["24 al 28 de marzo"]],
      topics: [viaje-oporto],
    }
  - { kind: silent, text: "cuantos m2 son 3,5 hectareas" }
  - { kind: silent, text: "buenos dias" }
  - { kind: silent, text: "diferencia entre sino y si no" }
  - { kind: silent, text: "en q año murio Gaudi" }
  - { kind: silent, text: "area de un circulo de 2,4 de diametro" }
  - { kind: silent, text: "como se quita una mancha de cafe de una camisa" }
  - { kind: silent, text: "traduce al ingles: nos vemos en la entrada" }
  - { kind: silent, text: "xq hay años bisiestos" }
  - { kind: silent, text: "gracias, muy util" }
  - { kind: silent, text: "sinonimo de contundente" }
  - { kind: silent, text: "atajo para reabrir una pestaña cerrada en chrome" }
  - { kind: silent, text: "capital de Eslovaquia" }
  - { kind: silent, text: "pasa 1987 a numeros romanos" }
